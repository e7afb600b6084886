@import dev.krait.judge.server.Times
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.ContestView
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<ContestView> contests
@template.web.layout(page = page, title = "Contests", refresh = 30, body = @`
    <div class="heading">
        <h1>Contests</h1>
        <div class="row">
            <a class="button" href="/join">Join a group</a>
            @if(page.isAdmin())<a class="button" href="/admin/contests">New contest</a>@endif
        </div>
    </div>
    <div class="card scroll"><table class="list" id="contests" data-live>
        <thead><tr><th>Contest</th><th>State</th><th>When</th><th class="extra">Kind</th></tr></thead>
        <tbody>
        @for(ContestView view : contests)
            !{var contest = view.contest();}
            <tr>
                <th class="wrap">
                    <a href="/contests/${contest.id()}"><bdi>${contest.name()}</bdi></a>
                    @if(view.settings().hidden())<span class="verdict CE">hidden</span>@endif
                </th>
                <td>
                    @if(contest.isPractice())
                        <span class="verdict AC">Always open</span>
                    @elseif(view.hasEnded())
                        <span class="verdict CE">Ended</span>
                    @elseif(view.isLate())
                        <span class="verdict TLE">Late period</span>
                    @elseif(view.hasStarted())
                        <span class="verdict AC">Running</span>
                    @else
                        <span class="verdict waiting">Not started</span>
                    @endif
                </td>
                <td class="wrap">
                    @if(contest.homework().isPresent())
                        @template.web.time(contest.start())
                        <small class="line">due @template.web.time(view.due())</small>
                    @elseif(!contest.isPractice())
                        @template.web.time(contest.start())
                        <small class="line">for ${Times.span(contest.length())}</small>
                    @endif
                </td>
                <td class="extra">
                    ${contest.homework().isPresent() ? "Homework" : contest.style() == Contest.Style.ICPC ? "ICPC" : "Points"}
                </td>
            </tr>
        @else
            <tr><td colspan="4" class="note wrap">No contest is open to you. If you have a code, join its group.</td></tr>
        @endfor
        </tbody>
    </table></div>
`)
