@import dev.krait.judge.report.page.*
@param Overview overview
<h2 id="hardest">The tests that fail most</h2>
<div class="columns">
    @for(var problem : overview.grading().problems())
        !{var tests = overview.hardest(problem);}
        <section class="card">
            <header><h3>${Words.title(problem)}</h3><small>solved by ${overview.solvers(problem)} of ${overview.rows().size()}</small></header>
            @if(tests.isEmpty())
                <p class="note">No test failed.</p>
            @else
                <table class="hardest">
                    @for(var test : tests)
                        <tr><td class="name">${test.name()}</td><td class="WA ${Words.bar(test.failed(), test.ran())}">${test.failed()} of ${test.ran()} runs</td></tr>
                    @endfor
                </table>
            @endif
        </section>
    @endfor
</div>
