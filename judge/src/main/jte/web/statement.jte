@import dev.krait.judge.server.statement.Statement
@param Statement statement
@param String language
!{Statement.Text text = statement.text(language).orElse(null);}
<div class="statement">
    @if(statement.texts().size() > 1)
        <nav class="translations" aria-label="Language of the statement">
            @for(var other : statement.texts())
                <a href="?language=${other.language()}" lang="${other.language()}"
                   aria-current="${other.equals(text) ? "true" : "false"}">
                    ${other.languageName()}
                </a>
            @endfor
        </nav>
    @endif
    @if(text == null)
        <p class="note">This problem has no statement.</p>
        @template.web.samples(statement.samples())
    @else
        <div lang="${text.language()}">
            @for(var passage : text.passages())
                @if(text.kind() == Statement.Kind.HTML)
                    $unsafe{passage.content()}
                @elseif(text.kind() == Statement.Kind.PDF)
                    <p><a href="${Statement.address(passage.content())}">Open the statement (PDF)</a></p>
                    <iframe src="${Statement.address(passage.content())}" title="The statement"></iframe>
                @else
                    <pre class="as-written">${passage.content()}</pre>
                @endif
                @template.web.samples(passage.samples())
            @endfor
        </div>
    @endif
    @if(!statement.attachments().isEmpty())
        <h2>Attachments</h2>
        <ul>
            @for(String name : statement.attachments())
                <li><a href="${Statement.address(name)}" download>${name.substring(name.indexOf('/') + 1)}</a></li>
            @endfor
        </ul>
    @endif
</div>
