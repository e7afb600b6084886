@import dev.krait.judge.core.program.OutputFiles
@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.language.Language
@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.queue.Runs
@import dev.krait.judge.server.statement.Statement
@import dev.krait.judge.server.web.pages.Editor
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.ProblemPages
@import java.util.List
@param Page page
@param ProblemPages.Shown shown
!{var view = page.contest();}
!{var version = shown.problem().version();}
!{var closed = !AccessPolicy.maySubmit(view);}
!{var source = shown.source();}
<form class="card form" id="solution" method="post" action="${page.at(shown.problem())}#submit"
      enctype="multipart/form-data" data-draft="${page.query("from").isEmpty() ? "code" : "code " + page.query("from")}">
    @template.web.token(page)
    @if(!page.error().isEmpty())
        <p class="why WA">${page.error()}</p>
    @endif
    @if(version.takesOutputs())
        !{var names = List.copyOf(new OutputFiles(shown.details()).required().keySet());}
        <p>
            Submit no program, but the output for each test, named as its input is: <code>${names.get(0)}</code>.
            <a href="inputs.zip" download>Download the ${Quantities.count(names.size(), "input")}</a>
        </p>
        <label>Outputs <small>or a zip of them</small> <input type="file" name="files" multiple required></label>
    @else
        <input type="hidden" name="name" value="${page.typed("name", source.name())}">
        <div class="row">
            <label>Language <select name="language">
                @for(Language language : page.languages().forProblem(version))
                    !{var starter = Editor.template(shown.statement(), language).map(Statement.Template::text);}
                    <option value="${language.id()}"
                            selected="${language.id().equals(page.typed("language", source.language()))}"
                            data-extensions="${String.join(" ", language.extensions())}"
                            data-template="${starter.orElse(null)}">${language.name()}</option>
                @endfor
            </select></label>
            <label>
                Files <small>in place of the editor; a zip will do</small>
                <input type="file" name="files" multiple>
            </label>
            <button class="button" type="button" id="reset" hidden>Reset the code</button>
        </div>
        <label>
            Code
            <textarea class="code" name="code" rows="20" spellcheck="false" autocapitalize="none" autocomplete="off"
                      wrap="off" data-file="a.txt">${"\n"}${page.typed("code", source.code())}</textarea>
        </label>
        @if(Runs.takesInput(shown.details()))
            !{var input = page.typed("input", shown.run().flatMap(Runs.Run::input).orElse(""));}
            <details open="${!input.isEmpty()}">
                <summary>Your own input</summary>
                <div class="stack">
                    <textarea class="code" name="input" rows="4" spellcheck="false" autocapitalize="none" wrap="off"
                              aria-label="Your own input">${"\n"}${input}</textarea>
                    <p><button class="button" name="run" value="input" disabled="${closed}">Run on this input</button></p>
                </div>
            </details>
        @endif
    @endif
    <div class="row actions">
        <button class="button main" id="send" disabled="${closed}">Submit</button>
        @if(Runs.samples(shown.details()).findAny().isPresent())
            <button class="button" name="run" value="samples" disabled="${closed}">Run</button>
            <span class="note">Run uses the samples, and is no try.</span>
        @endif
        !{var homework = view.contest().homework().orElse(null);}
        @if(homework != null && homework.maxTries() > 0)
            <span class="note">You have used ${shown.tries()} of ${homework.maxTries()} tries.</span>
        @endif
        @if(view.isLate() && !page.isStaff())
            !{var penalty = view.contest().latePenalty(view.viewer().id(), view.now());}
            <span class="verdict TLE">late: ${Words.points(penalty)}% off</span>
        @endif
    </div>
</form>
