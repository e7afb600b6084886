@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@param Page page
@param Paging paging
@param boolean whole = false
@if(paging.last() > 1)
    <nav class="row paging" aria-label="Pages">
        !{var number = paging.number();}
        @if(number > 1)<a href="${page.with("page", number - 1)}" rel="prev">← Previous</a>@endif
        <span class="note">Page ${number}${paging.exact() ? " of " + paging.last() : ""}</span>
        @if(number < paging.last())<a href="${page.with("page", number + 1)}" rel="next">Next →</a>@endif
        @if(whole)<a href="${page.with("page", "all")}">Show all ${paging.total()}</a>@endif
    </nav>
@endif
