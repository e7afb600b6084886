@import java.util.List
@import dev.krait.judge.server.web.http.Confirmation
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param Confirmation question
@template.web.layout(page = page, title = "Please confirm", body = @`
    <form class="card form narrow question" method="post" action="${page.path()}" enctype="multipart/form-data">
        <h1>This is what will happen</h1>
        <ul>
            @for(String line : question.consequences())<li>${line}</li>@endfor
        </ul>
        <input type="hidden" name="confirmed" value="${question.stamp()}">
        @for(var field : page.sent().entrySet())
            @for(String value : field.getKey().equals(Confirmation.FIELD) ? List.<String>of() : field.getValue())
                <input type="hidden" name="${field.getKey()}" value="${value}">
            @endfor
        @endfor
        <div class="row">
            <button class="button main">Confirm</button>
            <a class="button" href="${page.formPage()}">Go back</a>
        </div>
    </form>
`)
