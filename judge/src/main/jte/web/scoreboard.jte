@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@import java.util.Map
@param Page page
@param List<Standings.Row> rows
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
                    <a class="button" href="${page.at("/scoreboard") + (frozen ? "" : "?as=contestant")}">
                        ${frozen ? "See it in full" : "See it as contestants do"}
                    </a>
                @endif
                @if(view.isFrozen() || contest.thawed().isPresent())
                    !{var early = view.isFrozen() && !contest.hasEnded(view.now());}
                    @template.web.action(
                        page = page, label = view.isFrozen() ? "Thaw" : "Freeze again",
                        address = "/admin/contests/" + contest.id() + "/thaw",
                        fields = Map.of("thawed", view.isFrozen()),
                        confirm = early ? "The contest is still running. Show everyone all results?" : null)
                @endif
                <a class="button" href="/admin/contests/${contest.id()}/results.csv">Export CSV</a>
            </div>
        @endif
    </div>
    <div id="freeze" data-live>
        @if(view.isFrozen())
            !{var effect = frozen ? "later submissions show as pending" : "as an admin, you see all results";}
            <p class="why message">Frozen at @template.web.time(contest.freezesAt().orElseThrow())— ${effect}.</p>
        @endif
    </div>
    <div class="card scroll" tabindex="0" role="region" aria-label="Standings">
        <table class="board" id="board" data-live>
            <thead><tr>
                <th>Rank</th><th>Team</th>@if(icpc)<th>Solved</th><th>Penalty</th>@else<th>Score</th>@endif
                @for(ContestProblem problem : view.problems())
                    @if(problem.readable())
                        <th>
                            <a href="${page.at(problem)}" title="${problem.version().title()}">${problem.label()}</a>
                        </th>
                    @else
                        <th>${problem.label()}</th>
                    @endif
                @endfor
            </tr></thead>
            <tbody>
            @for(Standings.Row row : rows)
                @template.web.standing(row = row, icpc = icpc, own = row.team().id() == view.viewer().id())
            @else
                <tr><td colspan="${view.problems().size() + 4}" class="note">There are no teams yet.</td></tr>
            @endfor
            </tbody>
        </table>
    </div>
    @template.web.paging(page = page, paging = paging, whole = true)
    <p class="note below">
        @if(icpc)
            A solved problem shows its minute, and each rejection before it costs ${Contest.PENALTY.toMinutes()} more.
        @else
            Each problem counts with its best score.
        @endif
        Tries after a + are pending. Compile errors do not count.
    </p>
`)
