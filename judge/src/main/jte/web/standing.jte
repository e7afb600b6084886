@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.standings.Cell
@import dev.krait.judge.server.standings.Standings
@param Standings.Row row
@param boolean icpc
@param boolean own
@param Directory directory
<%-- A scoreboard may have tens of thousands of cells, so no indentation goes into them. --%>
!{var distinction = directory.distinction(row.team()).map(text -> " (" + text + ")").orElse("");}
<tr class="${own ? "own" : null}"><td>${row.rank()}</td><th><bdi>${row.team().name()}</bdi>${distinction}</th>
@if(icpc)
    <td><b>${row.solved()}</b></td><td>${row.penalty()}</td>
@else
    <td><b>${Words.points(row.score())}</b></td>
@endif
@for(Cell cell : row.cells())
    @if(cell.tries() == 0 && !cell.hasScore())
        <td></td>
    @else
        !{var waiting = cell.pending() > 0;}
        !{var failure = !icpc && cell.score() > 0 ? "TLE" : "WA";}
        !{var colour = cell.solved() && (icpc || !waiting) ? "AC" : waiting ? "waiting" : failure;}
        !{var sign = !icpc && cell.hasScore() ? Words.points(cell.score()) : waiting ? "?" : "✗";}
        !{var figure = icpc && cell.solved() ? Long.toString(cell.minute()) : sign;}
        !{var tries = waiting ? " + " + cell.pending() + " tries" : cell.judged() == 1 ? " try" : " tries";}
        <td class="tried ${colour}">
            <b>${figure}</b><small>${cell.judged()}${tries}${cell.late() ? ", late" : ""}</small>
        </td>
    @endif
@endfor
</tr>
