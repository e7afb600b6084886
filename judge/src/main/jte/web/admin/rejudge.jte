@import dev.krait.judge.server.queue.Rejudges
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.core.view.Words
@import java.util.List
@param Page page
@param Rejudges.Rejudge rejudge
@param List<Rejudges.Change> changes
@template.web.layout(page = page, title = "Rejudge " + rejudge.id(), refresh = rejudge.waiting() > 0 ? 1 : 0, body = @`
    <div class="heading"><h1>Rejudge ${rejudge.id()}</h1></div>
    <p class="note facts">
        <span><b>${rejudge.description()}</b></span>
        <span>@template.web.time(rejudge.startedAt())</span>
    </p>
    !{var done = rejudge.submissions() - rejudge.waiting();}
    !{var overtaken = rejudge.overtaken() > 0 ? " A later rejudge took over " + rejudge.overtaken() + " of them." : "";}
    <p class="why message" id="summary" data-live
       role="status">${done} of ${rejudge.submissions()} done; ${changes.size()} changed.${overtaken}</p>
    <div class="card scroll"><table class="list" id="changes" data-live>
        <thead>
            <tr>
                <th>No.</th>
                <th>By</th>
                <th class="extra">Contest</th>
                <th class="extra">Problem</th>
                <th>Before</th>
                <th>After</th>
            </tr>
        </thead>
        <tbody>
        @for(var change : changes)
            <tr>
                <td><a href="/team/submission/${change.submission()}">#${change.submission()}</a></td>
                <td class="wrap"><bdi>${change.account().name()}</bdi></td>
                <td class="extra">${change.contest()}</td>
                <td class="extra">${change.problem()}</td>
                <td>@template.verdict(change.oldVerdict()) ${Words.points(change.oldScore())}</td>
                <td>@template.verdict(change.verdict()) ${Words.points(change.score())}</td>
            </tr>
        @else
            <tr><td colspan="6" class="note">No verdict or score has changed.</td></tr>
        @endfor
        </tbody>
    </table></div>
`)
