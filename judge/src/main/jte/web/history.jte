@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param List<StoredSubmission> submissions
@param Paging paging
!{var settled = submissions.stream().allMatch(StoredSubmission::isSettled);}
@template.web.layout(page = page, title = "Your submissions", refresh = settled ? 0 : 3, body = @`
    <div class="heading">
        <h1>Your submissions</h1>
        @if(page.isStaff())
            <p><a class="button" href="${page.judging("/submissions")}">Everyone's</a></p>
        @endif
    </div>
    @template.web.submissionTable(page = page, submissions = submissions)
    @template.web.paging(page, paging)
`)
