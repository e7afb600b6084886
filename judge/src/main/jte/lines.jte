@param String heading
@param String side
@param java.util.List<dev.krait.judge.core.compare.Difference.Line> lines
<figure class="${side}"><figcaption>${heading}</figcaption><table>
    @for(var line : lines)
        @if(line.number() == 0)
            <tr class="differs"><th></th><td><i>the end</i></td></tr>
        @elseif(line.differs())
            <tr class="differs"><th>${line.number()}</th><%--
            --%><td>${line.before()}<mark>${line.marked()}</mark>${line.after()}</td></tr>
        @else
            <tr><th>${line.number()}</th><td>${line.before()}</td></tr>
        @endif
    @endfor
</table></figure>
