@import dev.krait.judge.contest.*
@import dev.krait.judge.web.pages.*
@param Page page
@param java.util.List<Questions.Question> questions
!{var view = page.contest();}
@template.web.layout(page = page, title = "Questions", refresh = 10, body = @`
    <div class="heading"><h1>Questions</h1></div>
    <div class="sides">
        <div class="stack" id="questions" data-live>
            @for(var question : questions)
                !{var answer = question.answer().orElse(null);}
                <section class="card form" id="question-${question.id()}">
                    <p class="note facts">
                        <span><b>${question.text().isEmpty() ? "Announcement" : "Question"}${question.problem().map(id -> " on " + view.find(id).map(page::titleOf).orElse(id)).orElse("")}</b></span>
                        @if(question.asker().isPresent())<span><bdi>${question.asker().get().name()}</bdi></span>@endif
                        <span>@template.web.time(question.asked())</span>
                        @if(!question.text().isEmpty())<span>${answer == null ? "not answered yet" : answer.forAll() ? "answered to everyone" : "answered privately"}</span>@endif
                    </p>
                    @if(!question.text().isEmpty())<p class="typed" dir="auto">${question.text()}</p>@endif
                    @if(answer != null)<p class="why typed" dir="auto">${answer.text()}</p>@endif
                    @if(page.isAdmin())
                        <details open="${answer == null}">
                            <summary>${answer == null ? "Answer" : "Change it"}</summary>
                            <form class="stack" method="post" action="${page.at("/questions/" + question.id())}">
                                @template.web.token(page)
                                <textarea name="answer-${question.id()}" aria-label="Answer" rows="3" maxlength="${Questions.LONGEST}" required>${page.typed("answer-" + question.id(), answer == null ? "" : answer.text())}</textarea>
                                <div class="row">
                                    <button class="button main">Send</button>
                                    @if(!question.text().isEmpty())<label class="check"><input type="checkbox" name="everyone" checked="${answer != null && answer.forAll()}"> Show the question and answer to everyone</label>@endif
                                </div>
                            </form>
                        </details>
                    @endif
                </section>
            @else
                <p class="card padded note">There are no questions or announcements yet.</p>
            @endfor
        </div>
        <form class="card form" method="post" action="${page.at("/questions")}">
            <h3>${page.isAdmin() ? "Announce to everyone" : "Ask the jury"}</h3>
            @template.web.token(page)
            <label>About <select name="problem">
                <option value="">The contest</option>
                @for(ContestProblem problem : view.problems())
                    @if(problem.readable())<option value="${problem.id()}" selected="${problem.id().equals(page.typed("problem", ""))}">${page.titleOf(problem)}</option>@endif
                @endfor
            </select></label>
            <label>${page.isAdmin() ? "Announcement" : "Question"} <textarea name="text" rows="5" maxlength="${Questions.LONGEST}" required>${page.typed("text", "")}</textarea></label>
            <p><button class="button main">${page.isAdmin() ? "Announce" : "Ask"}</button></p>
        </form>
    </div>
`)
