@import dev.krait.judge.server.web.http.Request
@import dev.krait.judge.server.web.pages.Page
@param Page page
@template.web.layout(page = page, title = "Register", body = @`
    <form class="card form narrow" method="post" action="/register">
        <h1>Register</h1>
        @template.web.token(page)
        !{var next = page.typed("next", page.query("next"));}
        <input type="hidden" name="next" value="${next}">
        <label>
            Username
            <input name="username" value="${page.typed("username", "")}" autocomplete="username" autocapitalize="none"
                   spellcheck="false" maxlength="64" required autofocus>
        </label>
        <label>
            Name on the scoreboard
            <input name="name" value="${page.typed("name", "")}" autocomplete="name" maxlength="100">
        </label>
        <label>
            Password <small>at least 8 characters</small>
            <input name="password" type="password" autocomplete="new-password" minlength="8" required>
        </label>
        <button class="button main">Register</button>
        <p class="note">Have an account? <a href="/login?next=${Request.encoded(next)}">Sign in</a></p>
    </form>
`)
