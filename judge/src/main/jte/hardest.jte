@import dev.krait.judge.tools.report.page.*
@import dev.krait.judge.core.view.*
@param Overview overview
<h2 id="hardest">The tests that fail most</h2>
<div class="columns">
    @for(var problem : overview.grading().problems())
        !{var tests = overview.hardest(problem);}
        <section class="card">
            <header>
                <h3>${Words.title(problem)}</h3>
                <small>solved by ${overview.solvers(problem)} of ${overview.rows().size()}</small>
            </header>
            @if(tests.isEmpty())
                <p class="note">No test failed.</p>
            @else
                @if(overview.skippedTests(problem))
                    <p class="note partial">
                        This count is partial: some tests were skipped after a failure, so later tests may fail more
                        often than shown. Grade with <code>--all-tests</code> for a full count.
                    </p>
                @endif
                <table class="hardest">
                    @for(var test : tests)
                        <tr>
                            <td>
                                <details>
                                    <summary class="name">${test.name()}</summary>
                                    @for(var result : test.failedBy())
                                        !{var contestant = result.submission().contestant();}
                                        <a href="#${overview.anchor(result)}">
                                            <bdi>${Words.name(contestant)}</bdi> <small>${Words.id(contestant)}</small>
                                        </a>
                                    @endfor
                                </details>
                            </td>
                            !{var bar = Words.bar(test.failed(), test.ran());}
                            <td class="WA ${bar}">${test.failed()} of ${test.ran()} runs</td>
                        </tr>
                    @endfor
                </table>
            @endif
        </section>
    @endfor
</div>
