@import dev.krait.judge.core.files.Excerpts
@import dev.krait.judge.tools.report.StrengthenReport
@param StrengthenReport report
@param java.util.function.UnaryOperator<String> paths
!{var found = report.found();}
@template.page(title = "Missing tests", body = @`
    <h1><bdi>${found.problem().name()}</bdi></h1>
    @for(var line : report.headlines())
        <p>${line}</p>
    @endfor
    @if(!found.tests().isEmpty())
        <h2>New tests</h2>
    @endif
    @for(var test : found.tests())
        <details class="card failure" open>
            <summary><h3>${test.test().name()}</h3></summary>
            <p class="why">${test.reason()}</p>
            <div class="evidence"><div class="texts">
                <figure><figcaption>Input</figcaption><pre>${Excerpts.log(test.test().input())}</pre></figure>
                <figure><figcaption>Answer</figcaption><pre>${Excerpts.log(test.test().answer())}</pre></figure>
            </div></div>
            @if(!test.exposes().isEmpty())
                <div class="scroll"><table>
                    <thead><tr><th>Contestant</th><th>Verdict</th><th>Why</th></tr></thead>
                    @for(var exposure : test.exposes())
                        !{var smaller = report.smallerThan(exposure);}
                        <tr>
                            <td class="name" title="${paths.apply(exposure.submission().source().place().toString())}">
                                <bdi>${exposure.submission().contestant().label()}</bdi>
                            </td>
                            <td>@template.verdict(exposure.result().verdict())</td>
                            <td class="note">
                                ${paths.apply(exposure.result().message())}
                                @if(smaller.isPresent())
                                    <br>Its smallest failing input:<pre>${Excerpts.log(smaller.get().test().input())}</pre>
                                @endif
                            </td>
                        </tr>
                    @endfor
                </table></div>
            @endif
        </details>
    @endfor
    @for(var dispute : found.disputed())
        !{var run = dispute.result();}
        <details class="card failure" open>
            <summary><h3>Disputed</h3></summary>
            <p class="why">${paths.apply(StrengthenReport.describe(dispute))}</p>
            <div class="evidence"><div class="texts">
                <figure><figcaption>Input</figcaption><pre>${Excerpts.log(run.test().input())}</pre></figure>
                <figure><figcaption>The reference's answer</figcaption><pre>${Excerpts.log(run.test().answer())}</pre></figure>
                <figure><figcaption>The other</figcaption><pre>${Excerpts.log(run.evidence().output())}</pre></figure>
            </div></div>
        </details>
    @endfor
    @if(!found.mutants().survivors().isEmpty())
        <h2>Mutants that survive</h2>
        <p>No input was found for these. They may be equivalent: right on every legal input.</p>
        <div class="card scroll tall"><table>
            @for(var mutant : found.mutants().survivors())
                <tr><td class="note">${paths.apply(StrengthenReport.describe(mutant))}</td></tr>
            @endfor
        </table></div>
    @endif
`)
