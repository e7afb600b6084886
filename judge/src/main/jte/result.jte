@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.files.Excerpts
@import dev.krait.judge.core.view.*
@param String title
@param ResultView view
@param boolean open
<section class="card summary ${view.verdict()}">
    <div>
        <h2>${title}</h2>
        <p><b class="words">${view.verdict().words()}</b>@for(var fact : view.facts())<span>${fact}</span>@endfor</p>
    </div>
    <div>
        <p class="score">${view.score()}</p>
        <p>
            @for(var group : view.groups().entrySet())
                <span>${Excerpts.line(group.getKey())}: <b>${Words.points(group.getValue())}</b></span>
            @endfor
        </p>
    </div>
</section>
@if(!view.notice().isEmpty())
    <p class="why">${view.notice()}</p>
@endif
@if(!view.log().isEmpty())
    <section class="card"><header><h3>No test was run</h3></header><pre class="log">${view.log()}</pre></section>
@endif
@for(int i = 0; i < view.failures().size(); i++)
    @template.failure(failure = view.failures().get(i), open = i == 0)
@endfor
@if(!view.tests().isEmpty())
    @template.tests(view = view, open = open)
@endif
@for(var file : view.sources())
    !{var unfolded = file.marked() > 0 || (open && view.sources().size() <= 3 && !file.lines().isEmpty());}
    <details class="card" open="${unfolded}">
        <summary>
            <h3>${file.name()}</h3>
            !{var lineCount = Quantities.count(file.lines().size() + file.linesLeftOut(), "line");}
            <small>${file.lines().isEmpty() ? "not shown" : lineCount}</small>
        </summary>
        @if(!file.lines().isEmpty())
            <pre class="source">@for(int i = 0; i < file.lines().size(); i++)<%--
            --%><span class="${i + 1 == file.marked() ? "differs" : null}"><%--
            --%>${file.lines().get(i)}${"\n"}</span>@endfor</pre>
        @endif
        @if(file.linesLeftOut() > 0)
            <p class="note">${Quantities.count(file.linesLeftOut(), "line")} left out.</p>
        @elseif(file.lines().isEmpty())
            <p class="note">It is empty, very large, or not text.</p>
        @endif
    </details>
@endfor
@if(view.filesLeftOut() > 0)
    <p class="note">${Quantities.count(view.filesLeftOut(), "more file")} left out.</p>
@endif
