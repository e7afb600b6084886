@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.contests.Allowances
@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param Standings.Row row
@param Allowances.Granted granted
@param List<StoredSubmission> submissions
!{var view = page.contest();}
@template.web.layout(page = page, title = row.team().name(), body = @`
    <div class="heading">
        <h1><bdi>${row.team().name()}</bdi> <small>${row.team().username()}</small></h1>
        <p class="score"><small>Total</small> ${Words.points(row.score())}</p>
    </div>
    <form class="card form" method="post" action="${page.path()}" data-draft="form">
        @template.web.token(page)
        <input type="hidden" name="stamp" value="${page.stamp("stamp", granted)}">
        <div class="row">
            <label>
                Extension <small>a later due date; empty for none</small>
                @template.web.admin.moment(page, "due", granted.due())
            </label>
            @template.web.admin.zone(page)
        </div>
        <p class="note">For others it is due @template.web.time(view.contest().end())</p>
        @for(int i = 0; i < view.problems().size(); i++)
            !{var id = view.problems().get(i).id();}
            !{var adjustment = granted.on(id);}
            <fieldset class="row">
                <legend>${page.titleOf(id)} <small>now ${Words.points(row.cells().get(i).score())} points</small></legend>
                <label>
                    Points to add <small>or with a minus, to take off</small>
                    <input type="number" name="points-${id}" step="any"
                           value="${page.typed("points-" + id, adjustment.map(one -> Words.points(one.points())).orElse(""))}">
                </label>
                <label class="wide">
                    Comment <small>which the student sees</small>
                    <input name="comment-${id}" maxlength="1000"
                           value="${page.typed("comment-" + id, adjustment.map(Allowances.Adjustment::comment).orElse(""))}">
                </label>
            </fieldset>
        @endfor
        <p><button class="button main">Save</button></p>
    </form>
    <h2>Submissions</h2>
    @template.web.submissionTable(page = page, submissions = submissions)
`)
