@import dev.krait.judge.server.standings.Standings
@import dev.krait.judge.core.view.Words
@param Standings.Row row
@param boolean icpc
@param boolean own
<%-- A scoreboard may have tens of thousands of cells, so no indentation goes into them. --%>
<tr class="${own ? "own" : null}"><td>${row.rank()}</td><th><bdi>${row.team().name()}</bdi></th>
@if(icpc)
    <td><b>${row.solved()}</b></td><td>${row.penalty()}</td>
@else
    <td><b>${Words.points(row.score())}</b></td>
@endif
@for(Standings.Cell cell : row.cells())
    @if(cell.judged() + cell.pending() == 0)
        <td></td>
    @else
        !{var waiting = cell.pending() > 0;}
        !{var failure = !icpc && cell.score() > 0 ? "TLE" : "WA";}
        !{var colour = cell.solved() && (icpc || !waiting) ? "AC" : waiting ? "waiting" : failure;}
        !{var sign = !icpc && cell.judged() > 0 ? Words.points(cell.score()) : waiting ? "?" : "✗";}
        !{var figure = icpc && cell.solved() ? Long.toString(cell.minute()) : sign;}
        !{var tries = waiting ? " + " + cell.pending() + " tries" : cell.judged() == 1 ? " try" : " tries";}
        <td class="tried ${colour}"><b>${figure}</b><small>${cell.judged()}${tries}</small></td>
    @endif
@endfor
</tr>
