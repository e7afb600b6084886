@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<Group> groups
@template.web.layout(page = page, title = "Join a group", body = @`
    <form class="card form narrow" method="post" action="/join">
        <h1>Join a group</h1>
        @template.web.token(page)
        <label>
            Code <small>from your teacher or organiser</small>
            <input name="code" value="${page.typed("code", page.query("code"))}" autocapitalize="none" autocomplete="off"
                   spellcheck="false" required autofocus>
        </label>
        <button class="button main">Join</button>
        @if(!groups.isEmpty())
            <p class="note">You are in ${String.join(", ", groups.stream().map(Group::name).toList())}.</p>
        @endif
    </form>
`)
