@import dev.krait.judge.core.problem.Verdict
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.core.view.Words
@import java.util.List
@param Page page
@param List<StoredSubmission> submissions
!{var view = page.contestIfAny().orElse(null);}
<div class="card scroll"><table class="list" id="entries" data-live>
    <thead><tr>
        <th>No.</th>@if(view == null)<th>By</th><th class="extra">Contest</th>@endif
        <th>Problem</th><th>Verdict</th><th>Score</th><th class="extra">Language</th><th class="extra">Submitted</th>
    </tr></thead>
    <tbody>
    @for(StoredSubmission submission : submissions)
        <tr>
            <td><a href="/team/submission/${submission.id()}">#${submission.id()}</a></td>
            @if(view == null)
                <td class="wrap"><bdi>${submission.account().name()}</bdi></td>
                <td class="extra">${submission.contest()}</td>
            @endif
            <td class="wrap">${page.titleOf(submission.problem())}</td>
            <td>@template.web.state(submission)</td>
            !{var scored = submission.judgement().filter(done -> done.verdict() != Verdict.JE);}
            <td>${scored.map(done -> Words.points(done.score())).orElse("")}</td>
            <td class="extra">${page.languageName(submission.language())}</td>
            <td class="extra">@template.web.time(submission.time())</td>
        </tr>
    @else
        <tr><td colspan="8" class="note">There are no submissions here yet.</td></tr>
    @endfor
    </tbody>
</table></div>
