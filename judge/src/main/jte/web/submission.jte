@import dev.krait.judge.contest.*
@import dev.krait.judge.report.page.ResultView
@import dev.krait.judge.statement.Statement
@import dev.krait.judge.web.pages.*
@import java.util.*
@param Page page
@param Entry entry
@param Edition edition
@param Optional<ResultView> report
@param List<String> files
@param boolean unattended
!{var problem = page.contest().find(entry.problem());}
!{var title = problem.map(page::titleOf).orElse(edition.title());}
!{var address = "/team/submission/" + entry.id();}
@template.web.layout(page = page, title = entry.judgement().map(done -> done.verdict() + " · ").orElse("") + "Submission " + entry.id(), after = entry.isSettled() ? null : Watches.stateOf(entry), head = @`
    @if(!entry.isSettled())
        <noscript><meta http-equiv="refresh" content="2"></noscript>
    @endif
`, body = @`
    <div class="heading">
        <h1>Submission ${entry.id()}</h1>
        <div class="row">
            @if(problem.isPresent() && page.contest().takesSubmissions())
                <a class="button" href="${page.at("/problems/" + entry.problem() + "/" + (files.size() == 1 ? "?from=" + entry.id() : "") + "#submit")}">${files.size() == 1 ? "Edit and submit again" : "Submit again"}</a>
            @endif
            @if(page.isAdmin())
                !{var switched = page.query("as").equals("contestant");}
                <a class="button" href="${address + (switched ? "" : "?as=contestant")}">${switched ? "See it in full" : "See it as its author"}</a>
                <form method="post" action="/admin/rejudges">@template.web.token(page)<input type="hidden" name="submission" value="${entry.id()}"><button class="button">Rejudge</button></form>
            @endif
        </div>
    </div>
    <p class="note facts">
        <span>By <b><bdi>${entry.account().name()}</bdi></b> (${entry.account().username()})</span>
        <span>@template.web.time(entry.time())</span>
        @for(String file : files)
            <span><a href="${address}/${Statement.address(file)}">${file}</a></span>
        @endfor
    </p>
    <div id="progress" data-live role="status">
        @if(entry.pending().isPresent())
            !{var pending = entry.pending().get();}
            <section class="card summary">
                <div>
                    <h2>${title}</h2>
                    <p><b class="words">${report.isPresent() ? "Rejudging: " : ""}${pending.started().isEmpty() ? "In the queue" : pending.tests().isEmpty() ? "Building and starting" : pending.tests().size() + " of " + edition.tests() + " tests run"}</b><span>${page.languageName(entry.language())}</span>@if(unattended)<span>no worker for this language is running now</span>@endif</p>
                </div>
                <span class="strip" aria-hidden="true">@for(var verdict : pending.tests())<i class="${verdict}"></i>@endfor@for(int i = pending.tests().size(); i < Math.min(edition.tests(), 1000); i++)<i class="ahead"></i>@endfor</span>
            </section>
        @elseif(report.isPresent())
            <span class="unseen">Judged: ${report.get().verdict().words()}</span>
        @endif
    </div>
    <article id="report" data-live>
        @if(report.isPresent())
            !{var judgement = entry.judgement().orElseThrow();}
            @template.result(title = title, view = report.get(), open = true)
            @if(page.isAdmin())
                <p class="note below">Judged by ${judgement.worker()} at @template.web.time(judgement.ended())on edition ${judgement.edition().substring(0, 8)}${judgement.edition().equals(edition.hash()) ? "" : ", which has since been replaced"}.</p>
            @endif
        @endif
    </article>
`)
