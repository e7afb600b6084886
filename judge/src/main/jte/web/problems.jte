@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.core.view.Words
@import java.util.List
@import java.util.Map
@param Page page
@param Map<String, List<StoredSubmission>> bestFirst
!{var view = page.contest();}
@template.web.layout(page = page, title = view.contest().name(), body = @`
    <div class="heading"><h1>Problems</h1></div>
    <div class="card scroll"><table class="list" id="problems" data-live>
        <thead>
            <tr>
                <th>Problem</th>
                <th class="extra">Time limit</th>
                <th class="extra">Memory limit</th>
                <th>Your best</th>
                <th>Tries</th>
            </tr>
        </thead>
        <tbody>
        @for(ContestProblem problem : view.problems())
            !{var own = bestFirst.getOrDefault(problem.id(), List.of());}
            <tr>
                @if(problem.readable())
                    <th class="wrap"><a href="${page.at(problem)}">${page.titleOf(problem)}</a></th>
                @else
                    <th class="wrap">${page.titleOf(problem)} <small>closed for now</small></th>
                @endif
                <td class="extra">${Quantities.time(problem.version().timeLimit())}</td>
                <td class="extra">${Quantities.size(problem.version().memoryLimit())}</td>
                @if(own.isEmpty())
                    <td></td><td></td>
                @else
                    !{var best = own.get(0);}
                    !{var maxScore = problem.version().maxScore().orElse(Double.POSITIVE_INFINITY);}
                    <td><a class="plain" href="/team/submission/${best.id()}">
                        @template.web.state(best)
                        @if(view.contest().style() == Contest.Style.POINTS && best.judgement().isPresent())
                            ${Words.score(best.judgement().get().score(), maxScore)}
                        @endif
                    </a></td>
                    <td>${own.size()}</td>
                @endif
            </tr>
        @else
            <tr><td colspan="5" class="note wrap">
                @if(view.contest().hasStarted(view.now()))
                    There are no problems here now.
                @else
                    The problems appear here when the contest starts, at @template.web.time(view.contest().start())
                @endif
            </td></tr>
        @endfor
        </tbody>
    </table></div>
    @if(!view.contest().isPractice())
        <p class="note below">
            From @template.web.time(view.contest().start()) to @template.web.time(view.contest().end())
        </p>
    @endif
`)
