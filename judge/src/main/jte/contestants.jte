@import dev.krait.judge.tools.report.page.*
@import dev.krait.judge.core.view.*
@param Overview overview
!{var grading = overview.grading();}
<div class="heading">
    <h2>Contestants</h2>
    @if(overview.rows().size() > 12)
        <a href="#hardest">The tests that fail most ↓</a>
    @endif
    <input type="search" placeholder="Find a contestant" aria-label="Find a contestant" hidden>
</div>
<div class="card scroll"><table class="standings">
    <thead><tr>
        <th><button>Contestant</button></th>
        @for(var problem : grading.problems())
            <th><button>${Words.title(problem)}</button></th>
        @endfor
        <th class="total"><button>Total</button></th>
    </tr></thead>
    <tbody>
    @for(var row : overview.rows())
        <tr>
            !{var note = Words.id(row.contestant()) + (row.late() ? " late" : "");}
            <th scope="row"><bdi>${Words.name(row.contestant())}</bdi> <small>${note}</small></th>
            @for(var problem : grading.problems())
                !{var best = row.best(problem).orElse(null);}
                @if(best == null)
                    <td class="note" data-value="-Infinity">Not handed in</td>
                @else
                    <td data-value="${best.score()}">
                        <a class="cell" id="to-${overview.anchor(best)}" href="#${overview.anchor(best)}">
                            @template.verdict(best.verdict())
                            <b>${Words.points(best.score())}</b>
                            <span>${overview.shown(Overview.gist(best))}</span>
                        </a>
                        @for(var other : row.tries(problem))
                            @if(other != best)
                                <a class="cell" id="to-${overview.anchor(other)}" href="#${overview.anchor(other)}">
                                    @template.verdict(other.verdict())
                                    <s>${Words.points(other.score())}</s>
                                    <span>Not counted</span>
                                </a>
                            @endif
                        @endfor
                    </td>
                @endif
            @endfor
            !{var total = grading.total(row);}
            <td class="total ${Words.bar(total, overview.maxTotal())}" data-value="${total}">${Words.points(total)}</td>
        </tr>
    @endfor
    </tbody>
</table></div>
