@import dev.krait.judge.server.problems.ProblemVersion
@import dev.krait.judge.server.web.pages.AdminProblems
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@import java.util.Map
@param Page page
@param List<AdminProblems.Choice> choices
@param boolean practice
@param List<String> warnings
@template.web.layout(page = page, title = "Publish", body = @`
    <div class="card form narrow question">
        <h1>Nothing has changed yet</h1>
        @for(String warning : warnings)<p class="why TLE">${warning}</p>@endfor
        @if(choices.size() > 1)<p>What you uploaded is named like a copy of a problem that is here.</p>@endif
        @for(AdminProblems.Choice choice : choices)
            @for(String line : choice.consequences())<p>${line}</p>@endfor
            !{var hashes = String.join(" ", choice.versions().stream().map(ProblemVersion::hash).toList());}
            @template.web.action(
                page = page, label = choice.label(), address = "/admin/publish",
                fields = Map.of("versions", hashes, "practice", practice))
        @endfor
        <p><a href="/admin/problems">Go back</a></p>
    </div>
`)
