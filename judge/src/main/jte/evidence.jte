@param dev.krait.judge.core.view.ResultView.Failure failure
@if(failure.explanation().isPresent())
    <p class="why">${failure.explanation().get().text()}</p>
@endif
@if(!failure.message().isEmpty())
    <pre class="log">${failure.message()}</pre>
@endif
<div class="evidence">
    <div class="texts">
        @if(failure.difference().isPresent())
            <div class="difference">
                @template.lines(heading = "Expected", side = "AC", lines = failure.difference().get().expected())
                @template.lines(heading = "Got", side = "WA", lines = failure.difference().get().got())
            </div>
        @endif
        @for(var text : failure.texts().entrySet())
            <figure><figcaption>${text.getKey()}</figcaption><pre>${text.getValue()}</pre></figure>
        @endfor
    </div>
    @if(failure.picture().isPresent())
        <figure class="picture">
            <figcaption>Picture</figcaption>
            <img alt="The problem's picture of this failure" src="${failure.picture().get()}">
        </figure>
    @endif
</div>
