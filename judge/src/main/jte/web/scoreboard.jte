@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.contests.Homework
@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@import java.util.Map
@param Page page
@param List<Standings.Row> rows
@param Paging paging
@param boolean frozen
@param Directory directory
!{var view = page.contest();}
!{var contest = view.contest();}
!{var icpc = contest.style() == Contest.Style.ICPC;}
@template.web.layout(page = page, title = "Scoreboard", refresh = rows.size() > 200 ? 30 : 10, body = @`
    <div class="heading">
        <h1>Scoreboard</h1>
        <div class="row">
            @if(page.isStaff() && view.isFrozen())
                <a class="button" href="${page.with("as", frozen ? "staff" : "contestant")}">
                    ${frozen ? "See it in full" : "See it as contestants do"}
                </a>
            @endif
            @if(page.isAdmin())
                @if(view.isFrozen() || contest.thawed().isPresent())
                    @template.web.action(
                        page = page, label = view.isFrozen() ? "Thaw" : "Freeze again",
                        address = "/admin/contests/" + contest.id() + "/thaw", fields = Map.of("thawed", view.isFrozen()))
                @endif
                !{var group = page.query("group").isEmpty() ? "" : "?group=" + page.query("group");}
                <a class="button" href="/admin/contests/${contest.id()}/results.csv${group}">Export CSV</a>
            @endif
        </div>
    </div>
    @if(!AccessPolicy.maySeeBoard(view))
        <p class="why message">This homework has no public scoreboard, so you see only your own scores.</p>
    @elseif(!AccessPolicy.groups(view, directory).isEmpty())
        <form class="row filters short" action="${page.at("/scoreboard")}">
            @template.web.groupFilter(page, directory)
            <button class="button">Filter</button>
        </form>
    @endif
    <div id="freeze" data-live>
        @if(view.isFrozen())
            !{var effect = frozen ? "later submissions show as pending" : "as staff, you see all results";}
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
                @template.web.standing(row, icpc, row.team().equals(view.viewer()), directory)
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
            !{var last = contest.homework().filter(rules -> rules.counting() == Homework.Counting.LAST).isPresent();}
            Each problem counts with its ${last ? "last" : "best"} score.
        @endif
        Tries after a + are pending. Compile errors do not count.
    </p>
`)
