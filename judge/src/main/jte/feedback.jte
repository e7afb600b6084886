@import dev.krait.judge.tools.report.page.*
@import dev.krait.judge.core.view.*
@param Overview overview
@param dev.krait.judge.tools.grading.Grading.Row row
@param Views views
@template.page(title = "Feedback for " + Words.name(row.contestant()), body = @`
    <div class="heading">
        <h1><bdi>${Words.name(row.contestant())}</bdi> <small>${Words.id(row.contestant())}</small></h1>
        <p class="score"><small>Total</small> ${Words.score(overview.grading().total(row), overview.maxTotal())}</p>
    </div>
    @for(var problem : overview.grading().problems())
        !{var best = row.best(problem).orElse(null);}
        @if(best == null)
            <section class="card summary">
                <div><h2>${Words.title(problem)}</h2><p class="note">Nothing was handed in.</p></div>
            </section>
        @endif
        @for(var result : row.tries(problem))
            <article>
                !{var title = Words.title(problem) + (result == best ? "" : " (not counted)");}
                !{var open = overview.grading().problems().size() == 1;}
                @template.result(title = title, view = views.of(result), open = open)
            </article>
        @endfor
    @endfor
    <footer>Isolation: ${overview.grading().isolation().toString()}</footer>
`)
