@import dev.krait.judge.server.accounts.NewAccount
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param String title
@param List<NewAccount> accounts
@param String csv
@template.web.layout(page = page, title = title, saved = true, body = @`
    <div class="heading">
        <h1>${title}</h1>
        <p><a class="button main" href="${csv}" download="accounts.csv">Download as CSV</a></p>
    </div>
    <p class="why message TLE">Save the passwords now: this page is kept for an hour at most.</p>
    <div class="card scroll"><table class="list">
        <thead><tr><th>Username</th><th>Name</th><th>Password</th></tr></thead>
        <tbody>
        @for(var account : accounts)
            <tr>
                <th>${account.username()}</th>
                <td class="wrap"><bdi>${account.name()}</bdi></td>
                <td><code>${account.password()}</code></td>
            </tr>
        @endfor
        </tbody>
    </table></div>
    <p class="below"><a href="/admin/accounts">Back to the accounts</a></p>
`)
