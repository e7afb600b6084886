@import dev.krait.judge.contest.Rejudges
@import dev.krait.judge.report.GradeText
@param dev.krait.judge.web.pages.Page page
@param Rejudges.Rejudge rejudge
@param java.util.List<Rejudges.Change> changes
@template.web.layout(page = page, title = "Rejudge " + rejudge.id(), refresh = rejudge.waiting() > 0 ? 1 : 0, body = @`
    <div class="heading"><h1>Rejudge ${rejudge.id()}</h1></div>
    <p class="note facts"><span><b>${rejudge.description()}</b></span> <span>@template.web.time(rejudge.started())</span></p>
    <p class="why message" id="summary" data-live role="status">${rejudge.submissions() - rejudge.waiting()} of ${rejudge.submissions()} done; ${changes.size()} changed.@if(rejudge.overtaken() > 0) A later rejudge took over ${rejudge.overtaken()} of them.@endif</p>
    <div class="card scroll"><table class="list" id="changes" data-live>
        <thead><tr><th>No.</th><th>By</th><th class="extra">Contest</th><th class="extra">Problem</th><th>Before</th><th>After</th></tr></thead>
        <tbody>
        @for(var change : changes)
            <tr>
                <td><a href="/team/submission/${change.submission()}">#${change.submission()}</a></td>
                <td class="wrap"><bdi>${change.account().name()}</bdi></td><td class="extra">${change.contest()}</td><td class="extra">${change.problem()}</td>
                <td>@template.verdict(change.before()) ${GradeText.points(change.scoreBefore())}</td>
                <td>@template.verdict(change.after()) ${GradeText.points(change.scoreAfter())}</td>
            </tr>
        @else
            <tr><td colspan="6" class="note">No verdict or score has changed.</td></tr>
        @endfor
        </tbody>
    </table></div>
`)
