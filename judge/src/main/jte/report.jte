@import dev.krait.judge.tools.report.page.*
@import dev.krait.judge.core.view.*
@param Overview overview
@param Views views
@template.page(title = "Grading report", body = @`
    <div class="home">
        @template.figures(overview = overview)
        @template.contestants(overview = overview)
        @template.hardest(overview = overview)
        @if(!overview.grading().skipped().isEmpty())
            <h2>Files that were not graded</h2>
            <div class="card scroll tall"><table>
                @for(var file : overview.skipped())
                    <tr>
                        <td class="name">${overview.shown(file.source())}</td>
                        <td class="note">${overview.shown(file.reason())}</td>
                    </tr>
                @endfor
            </table></div>
        @endif
        <footer>
            Isolation: ${overview.grading().isolation().toString()}.
            This report shows secret tests; <code>--feedback</code> writes pages for contestants.
        </footer>
    </div>
    <script>$unsafe{Assets.SCRIPT}</script>
    @for(var result : overview.grading().results())
        !{var contestant = result.submission().contestant();}
        <article class="view" id="${overview.anchor(result)}">
            <a class="back" href="#to-${overview.anchor(result)}">← All contestants</a>
            <h1><bdi>${Words.name(contestant)}</bdi> <small>${Words.id(contestant)}</small></h1>
            @template.result(title = Words.title(result.problem()), view = views.of(result), open = true)
        </article>
    @endfor
`)
