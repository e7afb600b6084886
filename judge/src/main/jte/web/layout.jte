@import dev.krait.judge.server.web.pages.Page
@param Page page
@param String title
@param gg.jte.Content body
@param gg.jte.Content head = null
@param int refresh = 0
@param String after = null
@param boolean saved = false
!{var view = page.contestIfAny().orElse(null);}
!{var notice = page.takeNotice();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.unread().isEmpty() ? "" : "(" + page.unread().size() + ") "}${title} · Krait</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/krait.css">
<link rel="stylesheet" href="/static/site.css">
<script defer src="/static/site.js"></script>
<script defer src="/static/forms.js"></script>
${head}
</head>
<body data-address="${page.address()}" data-refresh="${refresh > 0 ? refresh : view != null ? 15 : 0}"
      data-after="${after}" data-now="${page.now().toEpochMilli()}"
      data-saved="${String.valueOf(saved || !notice.isEmpty())}" data-refused="${String.valueOf(!page.error().isEmpty())}">
<a class="skip" href="#main">Skip to the content</a>
<header class="top"><div>
    <a class="brand" href="/" aria-label="Krait"><span class="logo"></span><b>Krait</b></a>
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
    @template.web.contestBar(page)
@elseif(page.isAdmin() && page.path().startsWith("/admin"))
    <div class="subtop"><div>
        <nav aria-label="Admin">
            @template.web.tab(page, "/admin", "Queue")
            @template.web.tab(page, "/admin/submissions", "Submissions")
            @template.web.tab(page, "/admin/rejudges", "Rejudges")
            @template.web.tab(page, "/admin/problems", "Problems")
            @template.web.tab(page, "/admin/accounts", "Accounts")
            @template.web.tab(page, "/admin/groups", "Groups")
            @template.web.tab(page, "/admin/log", "Log")
            @template.web.tab(page, "/admin/contests", "New contest")
        </nav>
    </div></div>
@endif
<p class="why TLE trouble" id="trouble" role="alert" hidden></p>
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
