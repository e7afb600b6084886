@import dev.krait.judge.contest.*
@import dev.krait.judge.files.Quantities
@import dev.krait.judge.report.GradeText
@import dev.krait.judge.web.pages.*
@param Page page
@param java.util.List<Standings.Row> rows
@param Paging paging
@param boolean frozen
!{var view = page.contest();}
!{var contest = view.contest();}
!{var icpc = contest.style() == Contest.Style.ICPC;}
@template.web.layout(page = page, title = "Scoreboard", refresh = rows.size() > 200 ? 30 : 10, body = @`
    <div class="heading">
        <h1>Scoreboard</h1>
        @if(page.isAdmin())
            <div class="row">
                @if(view.isFrozen())
                    <a class="button" href="${page.at("/scoreboard") + (frozen ? "" : "?as=contestant")}">${frozen ? "See it in full" : "See it as contestants do"}</a>
                @endif
                @if(view.isFrozen() || contest.thawed().isPresent())
                    <form method="post" action="/admin/contests/${contest.id()}/thaw" data-confirm="${view.isFrozen() && !contest.hasEnded(view.now()) ? "The contest is still running. Show everyone all results?" : null}">@template.web.token(page)<input type="hidden" name="thawed" value="${String.valueOf(view.isFrozen())}"><button class="button">${view.isFrozen() ? "Thaw" : "Freeze again"}</button></form>
                @endif
                <a class="button" href="/admin/contests/${contest.id()}/results.csv">Export CSV</a>
            </div>
        @endif
    </div>
    <div id="freeze" data-live>
        @if(view.isFrozen())
            <p class="why message">Frozen at @template.web.time(contest.freezesAt().orElseThrow())— ${frozen ? "later submissions show as pending." : "as an admin, you see all results."}</p>
        @endif
    </div>
    <div class="card scroll" tabindex="0" role="region" aria-label="Standings"><table class="board" id="board" data-live>
        <thead><tr>
            <th>Rank</th><th>Team</th>@if(icpc)<th>Solved</th><th>Penalty</th>@else<th>Score</th>@endif
            @for(ContestProblem problem : view.problems())
                <th>@if(problem.readable())<a href="${page.at("/problems/" + problem.id() + "/")}" title="${problem.edition().title()}">${problem.label()}</a>@else${problem.label()}@endif</th>
            @endfor
        </tr></thead>
        <tbody>
        <%-- There may be tens of thousands of these cells, so they are terse. --%>
        @for(Standings.Row row : rows)
<tr class="${row.team().id() == view.viewer().id() ? "own" : null}"><td>${row.rank()}</td><th><bdi>${row.team().name()}</bdi></th>@if(icpc)<td><b>${row.solved()}</b></td><td>${row.penalty()}</td>@else<td><b>${GradeText.points(row.score())}</b></td>@endif@for(Standings.Cell cell : row.cells())@if(cell.judged() + cell.pending() == 0)<td></td>@else<td class="tried ${cell.solved() && (icpc || cell.pending() == 0) ? "AC" : cell.pending() > 0 ? "waiting" : !icpc && cell.score() > 0 ? "TLE" : "WA"}"><b>${icpc && cell.solved() ? Long.toString(cell.minute()) : !icpc && cell.judged() > 0 ? GradeText.points(cell.score()) : cell.pending() > 0 ? "?" : "✗"}</b><small>${cell.judged()}${cell.pending() > 0 ? " + " + cell.pending() : ""} ${cell.judged() == 1 && cell.pending() == 0 ? "try" : "tries"}</small></td>@endif@endfor</tr>
        @else
            <tr><td colspan="${view.problems().size() + 4}" class="note">There are no teams yet.</td></tr>
        @endfor
        </tbody>
    </table></div>
    @template.web.paging(page = page, paging = paging, whole = true)
    <p class="note below">${icpc ? "A solved problem shows its minute, and each rejection before it costs 20 more." : "Each problem counts with its best score."} Tries after a + are pending. Compile errors do not count.</p>
`)
