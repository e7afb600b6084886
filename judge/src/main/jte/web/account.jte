@import dev.krait.judge.server.web.pages.Page
@param Page page
@template.web.layout(page = page, title = "Your account", body = @`
    <form class="card form narrow" method="post" action="/account">
        <h1>Change your password</h1>
        @template.web.token(page)
        <label>
            Username
            <input value="${page.account().orElseThrow().username()}" autocomplete="username" readonly>
        </label>
        <label>Current password <input name="current" type="password" autocomplete="current-password" required></label>
        <label>
            New password <small>at least 8 characters</small>
            <input name="password" type="password" autocomplete="new-password" minlength="8" required>
        </label>
        <button class="button main">Change it</button>
    </form>
`)
