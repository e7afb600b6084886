@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.standings.Cell
@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param List<Standings.Row> rows
@param Paging paging
@param Directory directory
!{var contest = page.contest().contest();}
!{var address = "/admin/contests/" + contest.id();}
!{var homework = contest.homework().isPresent();}
!{var group = page.query("group").isEmpty() ? "" : "?group=" + page.query("group");}
@template.web.layout(page = page, title = homework ? "Grades" : "Export", body = @`
    <div class="heading">
        <h1>${homework ? "Grades" : "Export"}</h1>
        <div class="row">
            <a class="button" href="${address}/results.csv${group}">Export CSV</a>
            <a class="button" href="${address}/sources.zip${group}">Sources as a zip</a>
        </div>
    </div>
    <form class="row filters short" action="${address}/grades">
        @template.web.groupFilter(page, directory)
        <label>Name or username <input name="find" value="${page.query("find")}" autocapitalize="none"></label>
        <button class="button">Filter</button>
    </form>
    <div class="sides">
        <div>
            <div class="card scroll"><table class="list" id="grades">
                <thead><tr><th>Name</th><th>Score</th><th></th></tr></thead>
                <tbody>
                @for(Standings.Row row : rows)
                    !{var team = row.team();}
                    <tr>
                        <th class="wrap">
                            !{var place = homework ? address + "/students/" : "/admin/account/";}
                            <a href="${place}${team.id()}"><bdi>${team.name()}</bdi></a>
                            <small>${team.username()}</small>
                        </th>
                        <td>${Words.points(row.score())}</td>
                        <td class="states">
                            @if(row.cells().stream().anyMatch(cell -> cell.pending() > 0))
                                <span class="verdict">pending</span>
                            @endif
                            @if(row.cells().stream().anyMatch(Cell::late))<span class="verdict TLE">late</span>@endif
                            @if(contest.extensions().containsKey(team.id()))<span class="verdict">extension</span>@endif
                            @if(row.cells().stream().anyMatch(cell -> cell.adjustment().isPresent()))
                                <span class="verdict">adjusted</span>
                            @endif
                        </td>
                    </tr>
                @else
                    <tr><td colspan="3" class="note">There is nobody here.</td></tr>
                @endfor
                </tbody>
            </table></div>
            @template.web.paging(page, paging)
        </div>
        <form class="card form" method="post" action="${address}/gradebook" enctype="multipart/form-data">
            <h3>Fill in a gradebook</h3>
            @template.web.token(page)
            <input type="hidden" name="group" value="${page.typed("group", page.query("group"))}">
            <label>
                Moodle's grading worksheet, or a Canvas or Blackboard gradebook
                <input type="file" name="gradebook" required>
            </label>
            <label>Column <small>if it has several</small> <input name="column" value="${page.typed("column", "")}"></label>
            <p class="note">A student is found by the username, as a login, id or email address, or else by the name.</p>
            <p><button class="button main">Fill it in</button></p>
        </form>
    </div>
`)
