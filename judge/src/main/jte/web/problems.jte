@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.contests.Allowances
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.Homework
@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import java.util.Map
@param Page page
@param Standings.Row row
@param Map<Long, StoredSubmission> own
!{var view = page.contest();}
!{var homework = view.contest().homework().orElse(null);}
!{var limit = homework == null || homework.maxTries() == 0 ? "" : " of " + homework.maxTries();}
@template.web.layout(page = page, title = view.contest().name(), body = @`
    <div class="heading">
        <h1>Problems</h1>
        @if(homework != null && !page.isStaff())
            <p class="score" id="total" data-live><small>Total</small> ${Words.points(row.score())}</p>
        @endif
    </div>
    <div class="card scroll"><table class="list" id="problems" data-live>
        <thead>
            <tr>
                <th>Problem</th>
                <th class="extra">Time limit</th>
                <th class="extra">Memory limit</th>
                <th>${homework == null ? "Your best" : "Your score"}</th>
                <th>Tries</th>
            </tr>
        </thead>
        <tbody>
        @for(int i = 0; i < view.problems().size(); i++)
            !{var problem = view.problems().get(i);}
            !{var version = problem.version();}
            !{var cell = row.cells().get(i);}
            !{var counted = own.get(cell.submission());}
            <tr>
                @if(problem.readable())
                    <th class="wrap"><a href="${page.at(problem)}">${page.titleOf(problem)}</a></th>
                @else
                    <th class="wrap">${page.titleOf(problem)} @template.web.closedUntil(page, problem.id())</th>
                @endif
                <td class="extra">${version.takesOutputs() ? "" : Quantities.time(version.timeLimit())}</td>
                <td class="extra">${version.takesOutputs() ? "" : Quantities.size(version.memoryLimit())}</td>
                <td class="wrap">
                    @if(counted != null)
                        <a class="plain" href="/team/submission/${counted.id()}">@template.web.state(counted)</a>
                    @endif
                    @if(view.contest().style() == Contest.Style.POINTS && cell.hasScore())
                        <span class="figure">
                            ${Words.score(cell.score(), version.maxScore().orElse(Double.POSITIVE_INFINITY))}
                        </span>
                    @endif
                    @if(cell.late())<span class="verdict TLE">late</span>@endif
                    @if(cell.adjustment().isPresent())
                        !{var adjustment = cell.adjustment().get();}
                        <small class="line">
                            Adjusted by ${Allowances.signed(adjustment.points())}: ${adjustment.comment()}
                        </small>
                    @endif
                </td>
                <td>${counted == null && limit.isEmpty() ? "" : cell.tries() + limit}</td>
            </tr>
        @else
            <tr><td colspan="5" class="note wrap">
                @if(view.hasStarted())
                    There are no problems here now.
                @else
                    The problems appear here when the contest starts, at @template.web.time(view.contest().start())
                @endif
            </td></tr>
        @endfor
        </tbody>
    </table></div>
    @if(homework != null)
        <p class="note below">
            Due @template.web.time(view.due())${view.due().equals(view.contest().end()) ? "" : "with your extension"}.
            Late work is ${homework.describeLateness()}.
            Your ${homework.counting() == Homework.Counting.BEST ? "best" : "last"} submission to each problem counts.
            One that does not compile is no try.
        </p>
    @elseif(!view.contest().isPractice())
        <p class="note below">
            From @template.web.time(view.contest().start()) to @template.web.time(view.contest().end())
        </p>
    @endif
`)
