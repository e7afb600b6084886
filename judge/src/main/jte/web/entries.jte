@import dev.krait.judge.contest.Entry
@import dev.krait.judge.files.Quantities
@import dev.krait.judge.problem.Verdict
@import dev.krait.judge.report.GradeText
@param dev.krait.judge.web.pages.Page page
@param java.util.List<Entry> entries
!{var view = page.contestIfAny().orElse(null);}
<div class="card scroll"><table class="list" id="entries" data-live>
    <thead><tr><th>No.</th>@if(view == null)<th>By</th><th class="extra">Contest</th>@endif<th>Problem</th><th>Verdict</th><th>Score</th><th class="extra">Language</th><th class="extra">Submitted</th></tr></thead>
    <tbody>
    @for(Entry entry : entries)
        <tr>
            <td><a href="/team/submission/${entry.id()}">#${entry.id()}</a></td>
            @if(view == null)<td class="wrap"><bdi>${entry.account().name()}</bdi></td><td class="extra">${entry.contest()}</td>@endif
            <td class="wrap">${view == null ? entry.problem() : view.find(entry.problem()).map(page::titleOf).orElse(entry.problem())}</td>
            <td>@template.web.state(entry)</td>
            <td>${entry.judgement().filter(done -> done.verdict() != Verdict.JE).map(done -> GradeText.points(done.score())).orElse("")}</td>
            <td class="extra">${page.languageName(entry.language())}</td>
            <td class="extra">@template.web.time(entry.time())</td>
        </tr>
    @else
        <tr><td colspan="8" class="note">There are no submissions here yet.</td></tr>
    @endfor
    </tbody>
</table></div>
