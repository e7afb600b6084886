@import dev.krait.judge.server.accounts.Account
@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.accounts.Role
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param Directory directory
@param List<Account> accounts
@param Paging paging
@param boolean registrationOpen
@template.web.layout(page = page, title = "Accounts", body = @`
    <div class="heading">
        <h1>Accounts</h1>
        <form class="row" action="/admin/accounts" role="search">
            <input type="search" name="find" value="${page.query("find")}" aria-label="Find by name"
                   placeholder="Find by name">
        </form>
    </div>
    <div class="sides">
        <div>
            <div class="card scroll"><table class="list">
                <thead><tr><th>Username</th><th>Name</th><th class="extra">Groups</th></tr></thead>
                <tbody>
                @for(Account account : accounts)
                    <tr>
                        <th class="wrap">
                            <a href="/admin/account/${account.id()}">${account.username()}</a>
                            @if(account.role() == Role.ADMIN)<span class="verdict">admin</span>@endif
                            @if(!account.enabled())<span class="verdict CE">disabled</span>@endif
                        </th>
                        <td class="wrap"><bdi>${account.name()}</bdi></td>
                        <td class="extra wrap">
                            @for(Group group : directory.groupsOf(account))
                                <a class="verdict" href="/admin/groups/${group.id()}">${group.name()}</a>
                            @endfor
                        </td>
                    </tr>
                @else
                    <tr><td colspan="3" class="note">No account has such a name.</td></tr>
                @endfor
                </tbody>
            </table></div>
            @template.web.paging(page, paging)
        </div>
        <div class="stack">
            <form class="card form" method="post" action="/admin/accounts" enctype="multipart/form-data"
                  data-draft="form">
                <h3>Make accounts</h3>
                @template.web.token(page)
                <label>From a CSV file <input type="file" name="file" accept=".csv,.tsv,.txt"></label>
                <label>
                    Or typed in
                    <textarea class="code" name="list" rows="4" spellcheck="false" autocapitalize="none"
                              placeholder="username,name,password,role,groups">${page.typed("list", "")}</textarea>
                </label>
                <p class="note">
                    One account a line, up to 2,000. Only the username is needed: a missing password is drawn at random.
                    You see what each column means before anything is made.
                </p>
                <p><button class="button main">Preview</button></p>
            </form>
            <form class="card form" method="post" action="/admin/registration">
                <h3>Registration is ${registrationOpen ? "open" : "closed"}</h3>
                @template.web.token(page)
                <input type="hidden" name="open" value="${String.valueOf(!registrationOpen)}">
                <p class="note">While it is open, anyone who can reach this server can make an account.</p>
                <p><button class="button">${registrationOpen ? "Close" : "Open"} registration</button></p>
            </form>
        </div>
    </div>
`)
