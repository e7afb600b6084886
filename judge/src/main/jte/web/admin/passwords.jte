@param dev.krait.judge.web.pages.Page page
@param String title
@param java.util.List<dev.krait.judge.contest.NewAccount> accounts
@param String csv
@template.web.layout(page = page, title = title, body = @`
    <div class="heading"><h1>${title}</h1><p><a class="button main" href="${csv}" download="accounts.csv">Download as CSV</a></p></div>
    <p class="why message TLE">Passwords are shown only this once.</p>
    <div class="card scroll"><table class="list">
        <thead><tr><th>Username</th><th>Name</th><th>Password</th></tr></thead>
        <tbody>
        @for(var account : accounts)
            <tr><th>${account.username()}</th><td class="wrap"><bdi>${account.name()}</bdi></td><td><code>${account.password()}</code></td></tr>
        @endfor
        </tbody>
    </table></div>
    <p class="below"><a href="/admin/accounts">Back to the accounts</a></p>
`)
