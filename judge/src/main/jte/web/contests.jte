@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Times
@import java.util.List
@param Page page
@param List<Contest> contests
@template.web.layout(page = page, title = "Contests", refresh = 30, body = @`
    <div class="heading">
        <h1>Contests</h1>
        @if(page.isAdmin())<p><a class="button" href="/admin/contests">New contest</a></p>@endif
    </div>
    <div class="card scroll"><table class="list" id="contests" data-live>
        <thead>
            <tr>
                <th>Contest</th>
                <th>State</th>
                <th class="extra">Start</th>
                <th>Length</th>
                <th class="extra">Standings</th>
            </tr>
        </thead>
        <tbody>
        @for(Contest contest : contests)
            <tr>
                <th class="wrap"><a href="/contests/${contest.id()}"><bdi>${contest.name()}</bdi></a></th>
                !{var colour = contest.isRunning(page.now()) ? "AC" : contest.hasEnded(page.now()) ? "CE" : "waiting";}
                <td><span class="verdict ${colour}">${Times.phase(contest, page.now())}</span></td>
                <td class="extra">@if(!contest.isPractice())@template.web.time(contest.start())@endif</td>
                <td>${contest.isPractice() ? "" : Times.span(contest.length())}</td>
                <td class="extra">${contest.style() == Contest.Style.ICPC ? "ICPC" : "Points"}</td>
            </tr>
        @endfor
        </tbody>
    </table></div>
`)
