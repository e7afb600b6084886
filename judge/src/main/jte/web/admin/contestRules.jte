@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.Times
@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.contests.Homework
@import dev.krait.judge.server.web.pages.Page
@import java.time.Duration
@import java.util.Optional
@param Page page
@param Contest contest
!{var homework = contest.homework().orElse(Homework.USUAL);}
!{var style = page.typed("style", contest.homework().isPresent() ? "HOMEWORK" : contest.style().name());}
<div class="row">
    <label class="wide">
        Name <input name="name" value="${page.typed("name", contest.name())}" maxlength="100" required>
    </label>
    @if(contest.id().isEmpty())
        <label>
            Short name <small>for addresses</small>
            <input name="id" value="${page.typed("id", "")}" maxlength="36" placeholder="spring-cup" autocapitalize="none"
                   required>
        </label>
    @endif
</div>
<div class="row">
    <label>Kind <select name="style">
        <option value="ICPC">ICPC: solved, then penalty</option>
        <option value="POINTS" selected="${style.equals("POINTS")}">Points: sum of best scores</option>
        <option value="HOMEWORK" selected="${style.equals("HOMEWORK")}">Homework</option>
    </select></label>
    <label>
        Start <small>empty for now</small> @template.web.admin.moment(page, "start", Optional.of(contest.start()))
    </label>
    @template.web.admin.zone(page)
</div>
<div class="row for-contest">
    @template.web.admin.number(page, "Length", "in minutes", "length", Times.minutes(contest.length()))
    @template.web.admin.number(
        page, "Freeze", "minutes before the end; 0 for none", "freeze", Times.minutes(contest.freeze()))
</div>
<div class="row for-homework">
    !{var due = contest.id().isEmpty() ? contest.start().plus(Duration.ofDays(7)) : contest.end();}
    <label>Due @template.web.admin.moment(page, "due", Optional.of(due))</label>
    @template.web.admin.number(page, "Late period", "in hours; 0 for none", "late", Times.hours(homework.latePeriod()))
    @template.web.admin.number(page, "Penalty", "percent of a late score", "penalty", Words.points(homework.latePenalty()))
    <label>The penalty is taken <select name="per">
        <option value="once">once</option>
        !{var perDay = page.typed("per", homework.perDay() ? "day" : "").equals("day");}
        <option value="day" selected="${perDay}">for each day begun</option>
    </select></label>
    <label>The submission that counts <select name="counting">
        <option value="BEST">the best</option>
        <option value="LAST" selected="${page.typed("counting", homework.counting().name()).equals("LAST")}">
            the last
        </option>
    </select></label>
    @template.web.admin.number(
        page, "Tries", "on each problem; 0 for any number", "tries", Integer.toString(homework.maxTries()))
    <label class="check">
        <input type="checkbox" name="board" checked="${page.ticked("style", "board", "on", homework.publicBoard())}">
        Students see each other's scores
    </label>
</div>
