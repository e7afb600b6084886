@import dev.krait.judge.server.web.http.Request
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param boolean registrationOpen
@template.web.layout(page = page, title = "Sign in", body = @`
    <form class="card form narrow" method="post" action="/login">
        <h1>Sign in</h1>
        @if(!page.query("unsent").isEmpty())
            <p class="why TLE" role="alert">You were signed out; this was not sent. Sign in to get back to your text.</p>
        @endif
        @template.web.token(page)
        !{var next = page.typed("next", page.query("next"));}
        <input type="hidden" name="next" value="${next}">
        <label>
            Username
            <input name="username" value="${page.typed("username", "")}" autocomplete="username" autocapitalize="none"
                   spellcheck="false" required autofocus>
        </label>
        <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
        <button class="button main">Sign in</button>
        @if(registrationOpen)
            <p class="note">No account yet? <a href="/register?next=${Request.encoded(next)}">Register</a></p>
        @endif
    </form>
`)
