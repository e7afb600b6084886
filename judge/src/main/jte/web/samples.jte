@import dev.krait.judge.server.statement.Sample
@import dev.krait.judge.server.statement.Statement
@import java.util.List
@param List<Sample> samples
@for(Sample sample : samples)
    <section class="sample" lang="en">
        <h2>Sample ${sample.number()}</h2>
        <div class="panes">
            @for(Sample.Pane pane : sample.panes())
                <figure>
                    <figcaption>
                        <span>${pane.label()}</span>
                        @if(!pane.cut())
                            <button type="button" aria-live="polite" hidden>Copy</button>
                        @endif
                        @if(pane.file().isPresent())
                            <a href="${Statement.address(pane.file().get())}" download>Download</a>
                        @endif
                    </figcaption>
                    @if(pane.interaction())
                        <%-- The line breaks are inside comments, since any other would show. --%>
                        <pre><samp>@for(String line : pane.text().lines().toList())<%--
                            --%>!{var kind = line.startsWith("<") ? "read"
                                    : line.startsWith(">") ? "written" : "pass";}<%--
                            --%><span class="${kind}">${line + "\n"}</span>@endfor</samp></pre>
                        <p class="note">Your program reads the lines marked &lt; and writes those marked &gt;.</p>
                    @else
                        <pre><samp>${pane.text()}</samp></pre>
                    @endif
                    @if(pane.cut())
                        <p class="note">This is only the start. Download it for the whole.</p>
                    @endif
                </figure>
            @endfor
        </div>
        @if(!sample.downloads().isEmpty())
            <p class="note">
                Download:
                @for(String name : sample.downloads())
                    <a href="${Statement.address(name)}" download>${name.substring(name.indexOf('/') + 1)}</a>
                @endfor
            </p>
        @endif
    </section>
@endfor
