@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param StoredSubmission submission
@template.web.layout(page = page, title = "Submission " + submission.id(), body = @`
    <div class="heading"><h1>Submission ${submission.id()}</h1></div>
    <p class="why message">
        A contest needs this problem kept secret. The source and the details are safe, and can be read again from
        @template.web.time(page.contest().closedUntil(submission.problem()).orElseThrow())
    </p>
    @template.web.submissionTable(page = page, submissions = List.of(submission))
`)
