@import dev.krait.judge.contest.*
@import dev.krait.judge.files.Quantities
@import dev.krait.judge.web.pages.*
@import java.util.*
@param Page page
@param Selection selection
@param List<Entry> entries
@param Paging paging
@param List<String> contests
@param List<String> problems
@template.web.layout(page = page, title = "All submissions", refresh = 5, body = @`
    <div class="heading">
        <h1>All submissions</h1>
        <form method="post" action="/admin/rejudges" id="rejudge" data-live data-confirm="Rejudge every submission that matches?">
            @template.web.token(page)
            @for(String field : List.of("contest", "problem", "username", "state", "submission"))
                <input type="hidden" name="${field}" value="${page.query(field)}">
            @endfor
            <button class="button" disabled="${paging.total() == 0}">Rejudge ${Quantities.count(paging.total(), "submission")}</button>
        </form>
    </div>
    <form class="row filters" action="/admin/submissions">
        @template.web.admin.choice("Contest", "contest", contests, selection.contest())
        @template.web.admin.choice("Problem", "problem", problems, selection.problem())
        @template.web.admin.choice("State", "state", Selection.STATES, selection.state())
        <label>Username <input name="username" value="${selection.username()}" autocapitalize="none"></label>
        <button class="button">Filter</button>
    </form>
    @template.web.entries(page, entries)
    @template.web.paging(page, paging)
`)
