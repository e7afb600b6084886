@import dev.krait.judge.core.gradebook.Gradebook
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param Gradebook.Filled filled
@param String address
@template.web.layout(page = page, title = "Gradebook", body = @`
    <div class="heading">
        <h1>Gradebook</h1>
        <p><a class="button main" href="${address}" download>Download the gradebook</a></p>
    </div>
    <p class="why message AC">${filled.summary()}.</p>
    @for(String remark : filled.remarks())
        <p class="why message typed TLE">${remark}</p>
    @endfor
`)
