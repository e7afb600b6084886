@import dev.krait.judge.server.web.pages.Page
@param Page page
@param String title
@param gg.jte.Content body
@param gg.jte.Content head = null
@param int refresh = 0
@param String after = null
!{var view = page.contestIfAny().orElse(null);}
!{var notice = page.takeNotice();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Krait</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/krait.css">
<link rel="stylesheet" href="/static/site.css">
<script defer src="/static/site.js"></script>
${head}
</head>
<body data-address="${page.address()}" data-refresh="${refresh > 0 ? refresh : view != null ? 30 : 0}"
      data-after="${after}" data-now="${page.now().toEpochMilli()}">
<a class="skip" href="#main">Skip to the content</a>
<header class="top"><div>
    <a class="brand" href="/"><span class="logo"></span><b>Krait</b></a>
    @if(page.account().isPresent())
        <nav aria-label="Site">
            @template.web.tab(page, "/", "Contests")
            @if(page.isAdmin())
                <a href="/admin" aria-current="${page.path().startsWith("/admin") && view == null ? "page" : null}">
                    Admin
                </a>
            @endif
        </nav>
        <a class="me" href="/account"><bdi>${page.account().get().name()}</bdi></a>
        <form method="post" action="/logout">@template.web.token(page)<button>Sign out</button></form>
    @endif
</div></header>
@if(view != null)
    !{var contest = view.contest();}
    <div class="subtop"><div>
        <b><bdi>${contest.name()}</bdi></b>
        <nav aria-label="Contest">
            @template.web.tab(page, page.at(""), "Problems")
            @template.web.tab(page, page.at("/submissions"), "Submissions")
            @template.web.tab(page, page.at("/scoreboard"), "Scoreboard")
            !{var questions = page.at("/questions");}
            !{var unread = page.unreadCount();}
            <a href="${questions}" aria-current="${page.path().equals(questions) ? "page" : null}"
               >Questions<span id="news" data-live>@if(unread > 0) <b class="count">${unread}</b>@endif</span></a>
            @if(page.isAdmin())
                @template.web.tab(page, "/admin/contests/" + contest.id(), "Settings")
            @endif
        </nav>
        <span class="clock" id="clock" data-live>
            @if(contest.isPractice())
            @elseif(contest.hasEnded(view.now()))
                Ended
            @elseif(contest.hasStarted(view.now()))
                @template.web.countdown(view.now(), contest.end()) left
            @else
                Starts in @template.web.countdown(view.now(), contest.start())
            @endif
        </span>
    </div></div>
@elseif(page.isAdmin() && page.path().startsWith("/admin"))
    <div class="subtop"><div>
        <nav aria-label="Admin">
            @template.web.tab(page, "/admin", "Queue")
            @template.web.tab(page, "/admin/submissions", "Submissions")
            @template.web.tab(page, "/admin/rejudges", "Rejudges")
            @template.web.tab(page, "/admin/problems", "Problems")
            @template.web.tab(page, "/admin/accounts", "Accounts")
            @template.web.tab(page, "/admin/contests", "New contest")
        </nav>
    </div></div>
@endif
<main id="main">
@if(!page.error().isEmpty())
    <p class="why message WA" role="alert">${page.error()}</p>
@elseif(!notice.isEmpty())
    <p class="why message AC" role="status">${notice}</p>
@endif
${body}
</main>
</body>
</html>
