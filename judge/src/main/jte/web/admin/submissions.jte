@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.submissions.SubmissionFilter
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@param Page page
@param SubmissionFilter filter
@param List<StoredSubmission> submissions
@param Paging paging
@param List<String> contestIds
@param List<String> problemIds
@template.web.layout(page = page, title = "All submissions", refresh = 5, body = @`
    <div class="heading">
        <h1>All submissions</h1>
        <div class="row">
            @if(page.contestIfAny().isPresent())
                <a class="button" href="${page.judging("/rejudges")}">Rejudges</a>
            @endif
            <form method="post" action="${page.judging("/rejudges")}" id="rejudge" data-live>
                @template.web.token(page)
                @for(String field : List.of("contest", "problem", "username", "state", "submission"))
                    <input type="hidden" name="${field}" value="${page.query(field)}">
                @endfor
                <button class="button" disabled="${paging.total() == 0}">
                    Rejudge ${paging.exact() ? Quantities.count(paging.total(), "submission") : "all that match"}
                </button>
            </form>
        </div>
    </div>
    <form class="row filters" action="${page.judging("/submissions")}">
        @if(!contestIds.isEmpty())
            @template.web.admin.choice("Contest", "contest", contestIds, filter.contest())
        @endif
        @template.web.admin.choice("Problem", "problem", problemIds, filter.problem())
        @template.web.admin.choice("State", "state", SubmissionFilter.CHOICES, filter.choice())
        <label>Name or username <input name="username" value="${filter.author()}" autocapitalize="none"></label>
        <button class="button">Filter</button>
    </form>
    @template.web.submissionTable(page = page, submissions = submissions, authors = true)
    @template.web.paging(page, paging)
`)
