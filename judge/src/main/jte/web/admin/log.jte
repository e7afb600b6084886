@import dev.krait.judge.server.accounts.AuditLog
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param List<AuditLog.Entry> entries
@param Paging paging
@template.web.layout(page = page, title = "Log", body = @`
    <div class="heading">
        <h1>Who changed what</h1>
        <form class="row" action="/admin/log" role="search">
            <input type="search" name="find" value="${page.query("find")}" aria-label="Find" placeholder="Find">
        </form>
    </div>
    <div class="card scroll"><table class="list" id="log">
        <thead><tr><th>When and who</th><th>Change</th></tr></thead>
        <tbody>
        @for(AuditLog.Entry entry : entries)
            <tr>
                <td class="wrap">@template.web.time(entry.madeAt()) <b class="line">${entry.actor()}</b></td>
                <td class="wrap">${entry.description()}</td>
            </tr>
        @else
            <tr><td colspan="2" class="note">There is nothing here.</td></tr>
        @endfor
        </tbody>
    </table></div>
    @template.web.paging(page, paging)
`)
