@import dev.krait.judge.server.web.pages.Page
@param Page page
@template.web.layout(page = page, title = "Error " + page.status(), body = @`
    <p><a href="/">Go to the contests</a></p>
`)
