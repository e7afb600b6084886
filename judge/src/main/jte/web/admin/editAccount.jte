@import dev.krait.judge.server.accounts.Account
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.web.http.Request
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@import java.util.Map
@param Page page
@param Account account
@param List<Group> groups
!{var address = "/admin/account/" + account.id();}
!{var username = account.username();}
@template.web.layout(page = page, title = username, body = @`
    <div class="heading">
        <h1>${username} @if(!account.enabled())<span class="verdict CE">disabled</span>@endif</h1>
        <div class="row">
            <a class="button" href="/admin/submissions?username=${Request.encoded(username)}">Its submissions</a>
            @if(account.id() != page.account().orElseThrow().id())
                @template.web.action(
                    page = page, label = "New password", address = "/admin/accounts/password",
                    fields = Map.of("username", username))
                @template.web.action(
                    page = page, label = account.enabled() ? "Disable" : "Enable", address = "/admin/accounts/enabled",
                    fields = Map.of("username", username, "enabled", !account.enabled()))
                @template.web.action(page = page, label = "Delete", address = address + "/delete")
            @endif
        </div>
    </div>
    <form class="card form" method="post" action="${address}" data-draft="form">
        @template.web.token(page)
        <input type="hidden" name="stamp" value="${page.stamp("stamp", account)}">
        <div class="row">
            <label>
                Username
                <input name="username" value="${page.typed("username", username)}"
                       maxlength="64" autocapitalize="none" required>
            </label>
            <label>Name <input name="name" value="${page.typed("name", account.name())}" maxlength="100" required></label>
            <label>Role <select name="role">
                <option value="CONTESTANT">Contestant</option>
                <option value="ADMIN" selected="${page.typed("role", account.role().name()).equals("ADMIN")}">Admin</option>
            </select></label>
        </div>
        <p class="note">
            Groups:
            @for(Group group : groups)
                <a class="verdict" href="/admin/groups/${group.id()}">${group.name()}</a>
            @else
                none
            @endfor
        </p>
        <p><button class="button main">Save</button></p>
    </form>
`)
