@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.problem.Verdict
@import dev.krait.judge.server.queue.RunReport
@import dev.krait.judge.server.queue.Runs
@import dev.krait.judge.server.web.pages.Page
@import java.time.Duration
@param Page page
@param Runs.Run run
!{var report = run.result().orElse(null);}
<h2>Run</h2>
@if(report == null)
    <p class="why" data-waiting>
        Still waiting: submissions go first. <a href="?run=${run.id()}&amp;at=${page.now().toEpochMilli()}#run">Look again</a>
    </p>
@else
    <div class="stack">
        @if(!report.notice().isEmpty())<p class="why">${report.notice()}</p>@endif
        @if(!report.log().isEmpty())
            <section class="card">
                <header><h3>It does not compile</h3></header><pre class="log">${report.log()}</pre>
            </section>
        @endif
        @for(RunReport.Case one : report.cases())
            !{var details = one.details();}
            <details class="card failure" open>
                <summary>
                    <h3>${details.test()}</h3>
                    @if(one.compared() || details.verdict() != Verdict.AC)
                        @template.verdict(details.verdict())
                    @endif
                    <small>${Quantities.time(Duration.ofNanos(one.cpuNanos()))}, ${Quantities.size(one.memory())}</small>
                </summary>
                @template.evidence(details)
            </details>
        @endfor
    </div>
@endif
