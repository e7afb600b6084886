@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.view.*
@param ResultView view
@param boolean open
<details class="card" open="${open}">
    <summary>
        <h3>Tests</h3>
        !{var skipped = view.testsNotRun() > 0 ? "; " + view.testsNotRun() + " more could not change the result" : "";}
        <small>${view.passed()} of ${view.tests().size()} passed${skipped}</small>
        <span class="strip" aria-hidden="true"><%--
        --%>@for(var test : view.tests())<i class="${test.verdict()}"></i>@endfor</span>
    </summary>
    <div class="scroll tall"><table class="tests">
        <thead><tr>
            <th>Test</th>
            <th>Verdict</th>
            <th>Time <small>of ${Quantities.time(view.timeLimit())}</small></th>
            <th>Memory <small>of ${Quantities.size(view.memoryLimit())}</small></th>
            <th></th>
        </tr></thead>
        <tbody>
        <%-- A report may have tens of thousands of these rows, so comments swallow the indentation. --%>
        @for(var test : view.tests())
            !{var usage = test.usage().orElse(null);}
            <tr><td>${test.name()}</td><td class="${test.verdict()}">${test.verdict()}</td><%--
            --%>@if(usage == null)<td colspan="3"></td>@else<%--
            --%><td class="${Words.bar(usage.cpu().toNanos(), view.timeLimit().toNanos())}"><%--
            --%>${Quantities.time(usage.cpu())}</td><%--
            --%><td class="${Words.bar(usage.memory(), view.memoryLimit())}">${Quantities.size(usage.memory())}</td><%--
            --%><td>${test.note()}</td>@endif</tr>
        @endfor
        </tbody>
    </table></div>
</details>
