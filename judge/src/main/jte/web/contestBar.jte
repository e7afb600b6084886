@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.contests.Questions
@import dev.krait.judge.server.web.pages.Page
@param Page page
!{var view = page.contest();}
!{var contest = view.contest();}
!{var unread = page.unread();}
!{var questions = page.at("/questions");}
<div class="subtop pinned">
    <div>
        <b><bdi>${contest.name()}</bdi></b>
        <nav aria-label="Contest">
            @template.web.tab(page, page.at(""), "Problems")
            @template.web.tab(page, page.isStaff() ? page.judging("/submissions") : page.at("/submissions"), "Submissions")
            @if(AccessPolicy.maySeeBoard(view))
                @template.web.tab(page, page.at("/scoreboard"), "Scoreboard")
            @endif
            <a href="${questions}" aria-current="${page.path().equals(questions) ? "page" : null}"
               >Questions<span id="news" data-live>@if(!unread.isEmpty()) <b class="count">${unread.size()}</b>@endif</span></a>
            @if(page.isAdmin())
                !{var settings = "/admin/contests/" + contest.id();}
                @template.web.tab(page, settings + "/grades", contest.homework().isPresent() ? "Grades" : "Export")
                @template.web.tab(page, settings, "Settings")
            @endif
        </nav>
        <span class="clock" id="clock" data-live>
            @if(contest.isPractice())
            @elseif(view.hasEnded())
                Ended
            @elseif(view.isLate())
                Late: @template.web.countdown(view.now(), view.closes()) left
            @elseif(view.hasStarted())
                @template.web.countdown(view.now(), view.due()) left
            @else
                Starts in @template.web.countdown(view.now(), contest.start())
            @endif
        </span>
    </div>
    <aside id="latest" data-live role="status">
        @if(!unread.isEmpty() && !page.isStaff())
            !{var latest = unread.get(0);}
            <a href="${questions}#question-${latest.id()}">
                <b>${latest.text().isEmpty() ? "New announcement:" : "New answer:"}</b>
                ${Words.start(latest.answer().orElse(""), 200)}
            </a>
        @endif
    </aside>
</div>
