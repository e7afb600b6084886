@import dev.krait.judge.core.language.Language
@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.contests.ContestSettings
@import dev.krait.judge.server.problems.ProblemVersion
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@import java.util.Optional
@param Page page
@param ContestSettings settings
@param List<ProblemVersion> versions
@param Directory directory
!{var contest = settings.contest();}
!{var fresh = contest.id().isEmpty();}
!{var address = "/admin/contests" + (fresh ? "" : "/" + contest.id());}
@template.web.layout(page = page, title = fresh ? "New contest" : "Settings", body = @`
    <div class="heading">
        <h1>${fresh ? "New contest" : "Settings"}</h1>
        @if(!fresh && !contest.isPractice())
            @template.web.action(page = page, label = "Delete", address = address + "/delete")
        @endif
    </div>
    <form class="card form" method="post" action="${address}" data-draft="form">
        @template.web.token(page)
        <input type="hidden" name="stamp" value="${page.stamp("stamp", settings.describe(directory))}">
        @if(contest.isPractice())
            <input type="hidden" name="style" value="POINTS">
        @else
            @template.web.admin.contestRules(page, contest)
        @endif
        <fieldset>
            <legend>Problems <small>
                @if(contest.isPractice())
                    those of a contest that has not ended stay closed
                @else
                    closed everywhere until the start, and in practice until the end
                @endif
            </small></legend>
            !{var ordinals = settings.ordinals();}
            @for(ProblemVersion version : versions)
                !{var id = version.problem();}
                !{var place = ordinals.containsKey(id) ? Integer.toString(ordinals.get(id) + 1) : "";}
                <div class="row pick">
                    <label class="check wide">
                        <input type="checkbox" name="problem" value="${id}"
                               checked="${page.ticked("style", "problem", id, !place.isEmpty())}">
                        <span>${version.title()} <small>${id}</small></span>
                    </label>
                    <input type="number" name="place-${id}" min="1" value="${page.typed("place-" + id, place)}"
                           placeholder="Place" aria-label="Place of ${version.title()} in the order">
                </div>
            @else
                <p class="note">There are none yet: <a href="/admin/problems">upload or write some</a>.</p>
            @endfor
        </fieldset>
        <fieldset>
            <legend>Open only to <small>with none ticked, it is open to all</small></legend>
            @for(Group group : directory.groups())
                !{var id = Long.toString(group.id());}
                <label class="check pick">
                    <input type="checkbox" name="group" value="${id}"
                           checked="${page.ticked("style", "group", id, settings.groups().contains(group.id()))}">
                    <span>
                        <bdi>${group.name()}</bdi>
                        <small>${group.joinCode().map(code -> "code to join: " + code).orElse("")}</small>
                    </span>
                </label>
            @else
                <p class="note">There are no <a href="/admin/groups">groups</a> yet.</p>
            @endfor
        </fieldset>
        !{var assistants = settings.assistants().stream().map(id -> directory.account(id).username()).sorted().toList();}
        <label>
            Assistants <small>usernames; here they can read submissions, answer, announce and rejudge</small>
            <input name="assistants"
                   value="${page.typed("assistants", String.join(" ", assistants))}" autocapitalize="none">
        </label>
        <details open="${!settings.timeFactors().isEmpty()}">
            <summary>Time factors for languages</summary>
            <div class="row filters">
                @for(Language language : page.languages().offered())
                    !{var factor = Optional.ofNullable(settings.timeFactors().get(language.id())).map(Words::points);}
                    @template.web.admin.number(page, language.name(), "", "factor-" + language.id(), factor.orElse(""))
                @endfor
            </div>
        </details>
        <label class="check">
            <input type="checkbox" name="hidden" checked="${page.ticked("style", "hidden", "on", settings.hidden())}">
            Hidden: only admins and its assistants see it
        </label>
        <p><button class="button main">${fresh ? "Make the contest" : "Save"}</button></p>
    </form>
`)
