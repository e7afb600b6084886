@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.language.Language
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.ProblemPages
@import dev.krait.judge.server.statement.Statement
@import java.util.List
@param Page page
@param ContestProblem problem
@param Statement statement
@param List<Language> languages
@param ProblemPages.EditorContent editor
@param List<StoredSubmission> submissions
!{var version = problem.version();}
@template.web.layout(page = page, title = page.titleOf(problem), head = @`
    <link rel="stylesheet" href="/static/katex/katex.min.css">
    <link rel="stylesheet" href="/static/statement.css">
    <script defer src="/static/katex/katex.min.js"></script>
    <script defer src="/static/statement.js"></script>
    <script defer src="/static/editor.js"></script>
`, body = @`
    <div class="heading"><h1>${page.titleOf(problem)}</h1><p><a class="button" href="#submit">Submit</a></p></div>
    <p class="note facts">
        <span>Time limit <b>${Quantities.time(version.timeLimit())}</b></span>
        <span>Memory limit <b>${Quantities.size(version.memoryLimit())}</b></span>
        <span>Source limit <b>${Quantities.size(version.sourceLimit())}</b></span>
    </p>
    <div class="card padded">@template.web.statement(statement, page.query("language"))</div>
    <h2 id="submit">Submit</h2>
    @if(AccessPolicy.maySubmit(page.contest()) || !page.typed("code", "").isEmpty())
        <form class="card form" method="post" action="${page.at(problem)}#submit" enctype="multipart/form-data">
            @template.web.token(page)
            <input type="hidden" name="name" value="${page.typed("name", editor.name())}">
            @if(!page.error().isEmpty())
                <p class="why WA">${page.error()}</p>
            @endif
            <div class="row">
                <label>Language <select name="language">
                    @for(Language language : languages)
                        !{var starter = statement.templates().get(language.id());}
                        <option value="${language.id()}"
                                selected="${language.id().equals(page.typed("language", editor.language()))}"
                                data-extensions="${String.join(" ", language.extensions())}"
                                data-template="${starter == null ? null : starter.text()}">${language.name()}</option>
                    @endfor
                </select></label>
                <label>
                    Files <small>in place of the editor; a zip will do</small>
                    <input type="file" name="files" multiple>
                </label>
            </div>
            <label>
                Code <small id="keys"></small>
                !{var given = !page.typed("code", editor.name()).isEmpty();}
                <textarea class="code" name="code" rows="20" spellcheck="false" autocapitalize="none" autocomplete="off"
                          wrap="off" data-draft="${page.contest().viewer().id() + " " + page.path()}"
                          data-given="${String.valueOf(given)}">${"\n"}${page.typed("code", editor.code())}</textarea>
            </label>
            <p><button class="button main">Submit</button></p>
        </form>
    @else
        <p class="note">The contest is over.</p>
    @endif
    @if(!submissions.isEmpty())
        <h2>Your latest tries</h2>
        @template.web.submissionTable(page, submissions)
    @endif
`)
