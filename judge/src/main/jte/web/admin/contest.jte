@import dev.krait.judge.server.contests.Contest
@import dev.krait.judge.server.problems.ProblemVersion
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Times
@import java.time.LocalDateTime
@import java.time.ZoneOffset
@import java.util.List
@param Page page
@param Contest contest
@param List<ProblemVersion> versions
@param List<String> chosen
!{var fresh = contest.id().isEmpty();}
!{var address = "/admin/contests" + (fresh ? "" : "/" + contest.id());}
@template.web.layout(page = page, title = fresh ? "New contest" : "Settings", body = @`
    <div class="heading">
        <h1>${fresh ? "New contest" : "Settings"}</h1>
        @if(!fresh && !contest.isPractice())
            @template.web.action(
                page = page, label = "Delete", address = address + "/delete", confirm = "Delete this contest?")
        @endif
    </div>
    <form class="card form" method="post" action="${address}">
        @template.web.token(page)
        @if(contest.isPractice())
            <input type="hidden" name="style" value="POINTS">
        @else
            <div class="row">
                <label class="wide">
                    Name
                    <input name="name" value="${page.typed("name", contest.name())}" maxlength="100" required>
                </label>
                @if(fresh)
                    <label>
                        Short name <small>for addresses</small>
                        <input name="id" value="${page.typed("id", "")}" maxlength="36" placeholder="spring-cup"
                               autocapitalize="none" required>
                    </label>
                @endif
            </div>
            <div class="row">
                !{var utc = LocalDateTime.ofInstant(contest.start(), ZoneOffset.UTC).toString();}
                <label>Start <small>empty for now</small>
                    <input type="datetime-local" name="start" step="1" value="${page.typed("start", utc)}"
                           data-instant="${page.typed("zone", "").isEmpty() ? contest.start().toString() : null}">
                </label>
                <label>Time zone <input name="zone" value="${page.typed("zone", "UTC")}" autocapitalize="none"></label>
            </div>
            <div class="row">
                <label>
                    Length <small>in minutes</small>
                    <input type="number" name="length" min="0" step="any"
                           value="${page.typed("length", Times.minutes(contest.length()))}" required>
                </label>
                <label>
                    Freeze <small>minutes before the end; 0 for none</small>
                    <input type="number" name="freeze" min="0" step="any"
                           value="${page.typed("freeze", Times.minutes(contest.freeze()))}">
                </label>
                <label>Standings <select name="style">
                    <option value="ICPC">ICPC: solved, then penalty</option>
                    !{var style = page.typed("style", contest.style().name());}
                    <option value="POINTS" selected="${style.equals("POINTS")}">Points: sum of best scores</option>
                </select></label>
            </div>
        @endif
        <fieldset>
            <legend>Problems <small>
                @if(contest.isPractice())
                    those of a contest that has not ended stay hidden
                @else
                    hidden everywhere until the start, and from practice until the end
                @endif
            </small></legend>
            @for(ProblemVersion version : versions)
                !{var place = chosen.indexOf(version.problem()) + 1;}
                <div class="row pick">
                    <label class="check wide">
                        <input type="checkbox" name="problem" value="${version.problem()}" checked="${place > 0}">
                        <span>${version.title()} <small>${version.problem()}</small></span>
                    </label>
                    <input type="number" name="place-${version.problem()}" min="1"
                           value="${place > 0 ? Integer.toString(place) : ""}" placeholder="Place"
                           aria-label="Place of ${version.title()} in the order">
                </div>
            @else
                <p class="note">There are none yet: <a href="/admin/problems">upload some</a>.</p>
            @endfor
        </fieldset>
        <p><button class="button main">${fresh ? "Make the contest" : "Save"}</button></p>
    </form>
`)
