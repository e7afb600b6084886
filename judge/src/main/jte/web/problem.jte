@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.language.Language
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.ProblemPages
@param Page page
@param ProblemPages.Shown shown
!{var problem = shown.problem();}
!{var version = problem.version();}
!{var limits = shown.details().limits();}
@template.web.layout(page = page, title = page.titleOf(problem), head = @`
    @template.web.statementHead()
    <script defer src="/static/submit.js"></script>
`, body = @`
    <div class="heading"><h1>${page.titleOf(problem)}</h1><p><a class="button" href="#submit">Submit</a></p></div>
    <p class="note facts">
        @if(!version.takesOutputs())
            <span>Time limit <b>${Quantities.time(version.timeLimit())}</b></span>
            @for(Language language : page.languages().forProblem(version))
                @if(!limits.timeFor(language.id()).equals(limits.time()))
                    <span>in ${language.name()} <b>${Quantities.time(limits.timeFor(language.id()))}</b></span>
                @endif
            @endfor
            <span>Memory limit <b>${Quantities.size(version.memoryLimit())}</b></span>
        @endif
        <span>${version.takesOutputs() ? "Size" : "Source"} limit <b>${Quantities.size(version.sourceLimit())}</b></span>
    </p>
    <div class="card padded">@template.web.statement(shown.statement(), page.query("language"))</div>
    <h2 id="submit">Submit</h2>
    !{var refusal = AccessPolicy.whyNotSubmit(page.contest());}
    @if(refusal.isPresent())
        <p class="note message">${refusal.get()}</p>
    @endif
    <%-- After the end the form stays, since it may hold a draft. --%>
    @if(AccessPolicy.mayEverSubmit(page.contest()))
        @template.web.submitForm(page, shown)
    @endif
    <section id="run" aria-live="polite">
        @if(shown.run().isPresent())
            @template.web.run(page, shown.run().get())
        @endif
    </section>
    @if(!shown.latest().isEmpty())
        <h2>Your latest submissions</h2>
        @template.web.submissionTable(page = page, submissions = shown.latest())
    @endif
`)
