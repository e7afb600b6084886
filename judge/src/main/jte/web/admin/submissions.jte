@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.problems.ProblemVersion
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.submissions.SubmissionFilter
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param SubmissionFilter filter
@param List<StoredSubmission> submissions
@param Paging paging
@param List<Contest> contests
@param List<ProblemVersion> problems
!{var contestIds = contests.stream().map(Contest::id).toList();}
!{var problemIds = problems.stream().map(ProblemVersion::problem).toList();}
@template.web.layout(page = page, title = "All submissions", refresh = 5, body = @`
    <div class="heading">
        <h1>All submissions</h1>
        <form method="post" action="/admin/rejudges" id="rejudge" data-live
              data-confirm="Rejudge every submission that matches?">
            @template.web.token(page)
            @for(String field : List.of("contest", "problem", "username", "state", "submission"))
                <input type="hidden" name="${field}" value="${page.query(field)}">
            @endfor
            <button class="button" disabled="${paging.total() == 0}">
                Rejudge ${Quantities.count(paging.total(), "submission")}
            </button>
        </form>
    </div>
    <form class="row filters" action="/admin/submissions">
        @template.web.admin.choice("Contest", "contest", contestIds, filter.contest())
        @template.web.admin.choice("Problem", "problem", problemIds, filter.problem())
        @template.web.admin.choice("State", "state", SubmissionFilter.CHOICES, filter.choice())
        <label>Username <input name="username" value="${filter.username()}" autocapitalize="none"></label>
        <button class="button">Filter</button>
    </form>
    @template.web.submissionTable(page, submissions)
    @template.web.paging(page, paging)
`)
