@import dev.krait.judge.server.statement.Statement
@import dev.krait.judge.server.web.pages.AdminProblemEditor
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param AdminProblemEditor.Shown shown
!{var problem = shown.problem();}
!{var checked = shown.checked().orElse(null);}
!{var title = checked == null ? "New problem" : "Edit " + problem.id();}
!{var names = new java.util.ArrayList<>(problem.files().keySet());}
!{if (!names.contains(Statement.MARKDOWN_FILE)) names.add(Statement.MARKDOWN_FILE);}
!{if (!names.contains("")) names.add("");}
@template.web.layout(page = page, title = title, head = @`@template.web.statementHead()`, body = @`
    <div class="heading">
        <h1>${title}</h1>
        @if(checked != null)
            <p><span class="verdict">${checked.hash().equals(shown.current()) ? "published" : "not published"}</span></p>
        @endif
    </div>
    <form class="card form" method="post" action="${page.path()}" enctype="multipart/form-data" data-draft="form">
        @template.web.token(page)
        !{var inherited = page.query("stamp").isEmpty() || page.status() == 409 ? null : page.query("stamp");}
        <input type="hidden" name="stamp" value="${inherited != null ? inherited : page.stamp("stamp", shown.current())}">
        @if(checked == null)
            <div class="row"><label>
                Id <small>for addresses</small>
                <input name="id" value="${problem.id()}" maxlength="36" placeholder="sum" autocapitalize="none" required>
            </label></div>
        @endif
        <p class="note">
            krait.yaml says what the input is and how it is judged, and problem.md is the statement, whose first heading is
            the title. Empty a file to remove it.
        </p>
        @for(int i = 0; i < names.size(); i++)
            !{var name = names.get(i);}
            <fieldset class="stack">
                <legend>${name.isEmpty() ? "Another file" : name}</legend>
                <div class="row">
                    <label>File name <input name="file-name" value="${name}" autocapitalize="none"></label>
                </div>
                <label>
                    <span class="unseen">${name.isEmpty() ? "Another file" : name}</span>
                    <textarea class="code" name="file-${i}" rows="${name.isEmpty() ? 4 : 14}" spellcheck="false" wrap="off"
                              autocapitalize="none" data-file="${name.isEmpty() ? "a.txt" : name}"
                              >${"\n"}${problem.files().getOrDefault(name, "")}</textarea>
                </label>
            </fieldset>
        @endfor
        <label class="check">
            <input type="checkbox" name="practice" checked="${page.sent().containsKey("practice")}">
            When it is published, add it to practice
        </label>
        <div class="row">
            <button class="button main" id="send">Check</button>
            <button class="button" name="publish" value="true">Publish</button>
        </div>
    </form>
    @if(checked != null)
        <h2>As contestants will see it: ${checked.title()}</h2>
        <div class="card padded">@template.web.statement(shown.statement().orElseThrow(), page.query("language"))</div>
    @endif
`)
