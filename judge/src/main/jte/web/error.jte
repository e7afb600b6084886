@param dev.krait.judge.web.pages.Page page
@template.web.layout(page = page, title = "Error " + page.status(), body = @`
    <p><a href="/">Go to the contests</a></p>
`)
