@import dev.krait.judge.server.web.pages.Page
@import java.util.Optional
@param Page page
@param Optional<String> form
@template.web.layout(page = page, title = "Error " + page.status(), body = @`
    @if(form.isPresent())
        <p><a href="${form.get()}">Go back to the form, with what you typed</a></p>
    @else
        <p><a href="/">Go to the contests</a></p>
    @endif
`)
