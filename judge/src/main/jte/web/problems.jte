@import dev.krait.judge.contest.*
@import dev.krait.judge.files.Quantities
@import dev.krait.judge.report.page.Words
@import java.util.*
@param dev.krait.judge.web.pages.Page page
@param Map<String, List<Entry>> own
@param Map<String, Entry> best
!{var view = page.contest();}
@template.web.layout(page = page, title = view.contest().name(), body = @`
    <div class="heading"><h1>Problems</h1></div>
    <div class="card scroll"><table class="list" id="problems" data-live>
        <thead><tr><th>Problem</th><th class="extra">Time limit</th><th class="extra">Memory limit</th><th>Your best</th><th>Tries</th></tr></thead>
        <tbody>
        @for(ContestProblem problem : view.problems())
            !{var entry = best.get(problem.id());}
            <tr>
                <th class="wrap">@if(problem.readable())<a href="${page.at("/problems/" + problem.id() + "/")}">${page.titleOf(problem)}</a>@else${page.titleOf(problem)} <small>closed for now</small>@endif</th>
                <td class="extra">${Quantities.time(problem.edition().timeLimit())}</td>
                <td class="extra">${Quantities.size(problem.edition().memoryLimit())}</td>
                <td>@if(entry != null)<a class="plain" href="/team/submission/${entry.id()}">@template.web.state(entry) ${entry.judgement().filter(done -> view.contest().style() == Contest.Style.POINTS).map(done -> Words.score(done.score(), problem.edition().maxScore())).orElse("")}</a>@endif</td>
                <td>@if(entry != null)${own.get(problem.id()).size()}@endif</td>
            </tr>
        @else
            <tr><td colspan="5" class="note wrap">@if(view.contest().hasStarted(view.now()))There are no problems here now.@else The problems appear here when the contest starts, at @template.web.time(view.contest().start())@endif</td></tr>
        @endfor
        </tbody>
    </table></div>
    @if(!view.contest().isPractice())
        <p class="note below">From @template.web.time(view.contest().start()) to @template.web.time(view.contest().end())</p>
    @endif
`)
