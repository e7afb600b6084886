@import dev.krait.judge.contest.Entry
@import dev.krait.judge.web.pages.*
@param Page page
@param java.util.List<Entry> entries
@param Paging paging
@template.web.layout(page = page, title = "Your submissions", refresh = entries.stream().allMatch(Entry::isSettled) ? 0 : 3, body = @`
    <div class="heading"><h1>Your submissions</h1>@if(page.isAdmin())<p><a class="button" href="/admin/submissions?contest=${page.contest().id()}">Everyone's</a></p>@endif</div>
    @template.web.entries(page, entries)
    @template.web.paging(page, paging)
`)
