@import dev.krait.judge.core.view.ResultView
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.problems.ProblemVersion
@import dev.krait.judge.server.statement.Statement
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.SubmissionPages
@import java.util.List
@import java.util.Map
@import java.util.Optional
@param Page page
@param StoredSubmission submission
@param ProblemVersion version
@param Optional<ResultView> report
@param List<String> files
@param boolean unattended
!{var problem = page.contest().find(submission.problem());}
!{var title = problem.map(page::titleOf).orElse(version.title());}
!{var address = "/team/submission/" + submission.id();}
!{var verdictFirst = submission.judgement().map(done -> done.verdict() + " · ").orElse("");}
!{var state = submission.isSettled() ? null : SubmissionPages.stateOf(submission);}
@template.web.layout(page = page, title = verdictFirst + "Submission " + submission.id(), after = state, head = @`
    @if(!submission.isSettled())
        <noscript><meta http-equiv="refresh" content="2"></noscript>
    @endif
`, body = @`
    <div class="heading">
        <h1>Submission ${submission.id()}</h1>
        <div class="row">
            @if(problem.isPresent() && AccessPolicy.maySubmit(page.contest()))
                !{var editable = files.size() == 1 && !version.takesOutputs();}
                <a class="button" href="${page.at(problem.get())}${editable ? "?from=" + submission.id() : ""}#submit">
                    ${editable ? "Edit and submit again" : "Submit again"}
                </a>
            @endif
            @if(page.isStaff())
                !{var switched = page.query("as").equals("contestant");}
                <a class="button" href="${address + (switched ? "" : "?as=contestant")}">
                    ${switched ? "See it in full" : "See it as its author"}
                </a>
                @template.web.action(
                    page = page, label = "Rejudge", address = page.judging("/rejudges"),
                    fields = Map.of("submission", submission.id()))
            @endif
            @if(page.isAdmin())
                @template.web.action(
                    page = page, label = submission.ignored() ? "Count it again" : "Ignore",
                    address = "/admin/submissions/" + submission.id() + "/ignored",
                    fields = Map.of("ignored", !submission.ignored()))
            @endif
        </div>
    </div>
    <p class="note facts">
        <span>By <b><bdi>${submission.account().name()}</bdi></b> (${submission.account().username()})</span>
        <span>@template.web.time(submission.time()) @template.web.lateness(page, submission)</span>
        @for(String file : files)
            <span><a href="${address}/${Statement.address(file)}">${file}</a></span>
        @endfor
    </p>
    @if(submission.ignored())
        <p class="why message TLE">This submission is ignored: it counts for neither a score nor a try.</p>
    @endif
    <div id="progress" data-live role="status">
        @if(submission.pending().isPresent())
            !{var pending = submission.pending().get();}
            <section class="card summary">
                <div>
                    <h2>${title}</h2>
                    <p>
                        <b class="words">
                            @if(report.isPresent())Rejudging:@endif
                            @if(pending.state() == StoredSubmission.Pending.State.QUEUED)
                                In the queue
                            @elseif(pending.verdicts().isEmpty())
                                Building and starting
                            @else
                                ${pending.verdicts().size()} of ${version.tests()} tests run
                            @endif
                        </b>
                        <span>${page.languageName(submission.language())}</span>
                        @if(unattended)<span>no worker for this language is running now</span>@endif
                    </p>
                </div>
                <span class="strip" aria-hidden="true">
                    @for(String verdict : pending.verdicts())<i class="${verdict}"></i>@endfor
                    !{var shown = Math.min(version.tests(), 1000);}
                    @for(int i = pending.verdicts().size(); i < shown; i++)<i class="ahead"></i>@endfor
                </span>
            </section>
        @elseif(report.isPresent())
            <span class="unseen">Judged: ${report.get().verdict().words()}</span>
        @endif
    </div>
    <article id="report" data-live>
        @if(report.isPresent())
            !{var judgement = submission.judgement().orElseThrow();}
            @template.result(title = title, view = report.get(), open = true)
            @if(page.isStaff())
                !{var replaced = judgement.version().equals(version.hash()) ? "" : ", which has since been replaced";}
                <p class="note below">
                    Judged by ${judgement.worker()} at @template.web.time(judgement.endedAt())
                    on version ${judgement.version().substring(0, 8)}${replaced}.
                </p>
            @endif
        @elseif(submission.judgement().isPresent())
            <p class="why message">
                @template.verdict(submission.judgement().get().verdict())
                The details of this result were lost in an upgrade. A rejudge restores them.
            </p>
        @endif
    </article>
`)
