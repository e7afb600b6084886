@import dev.krait.judge.core.problem.Verdict
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.core.view.Words
@import java.util.List
@param Page page
@param List<StoredSubmission> submissions
@param boolean authors = false
!{var view = page.contestIfAny().orElse(null);}
<div class="card scroll"><table class="list" id="entries" data-live>
    <thead><tr>
        <th>No.</th>@if(authors)<th>By</th>@endif@if(view == null)<th class="extra">Contest</th>@endif
        <th>Problem</th><th>Verdict</th>
        <th class="extra">Score</th><th class="extra">Language</th><th class="extra">Submitted</th>
    </tr></thead>
    <tbody>
    @for(StoredSubmission submission : submissions)
        <tr>
            <td><a href="/team/submission/${submission.id()}">#${submission.id()}</a></td>
            @if(authors)
                <td class="wrap" title="${submission.account().username()}"><bdi>${submission.account().name()}</bdi></td>
            @endif
            @if(view == null)<td class="extra">${submission.contest()}</td>@endif
            <td class="wrap">
                ${page.titleOf(submission.problem())}
                @if(view != null)@template.web.closedUntil(page, submission.problem())@endif
            </td>
            !{var scored = submission.judgement().filter(done -> done.verdict() != Verdict.JE);}
            !{var score = scored.map(done -> Words.points(done.score())).orElse("");}
            <td class="states">
                @template.web.state(submission)
                @if(view != null)@template.web.lateness(page, submission)@endif
                <span class="figure phone">${score}</span>
            </td>
            <td class="extra">${score}</td>
            <td class="extra">${page.languageName(submission.language())}</td>
            <td class="extra">@template.web.time(submission.time())</td>
        </tr>
    @else
        <tr><td colspan="8" class="note">There are no submissions here yet.</td></tr>
    @endfor
    </tbody>
</table></div>
