@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.contests.Questions
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<Questions.Question> questions
!{var view = page.contest();}
@template.web.layout(page = page, title = "Questions", refresh = 10, body = @`
    <div class="heading"><h1>Questions</h1></div>
    <div class="sides">
        <div class="stack" id="questions" data-live>
            @for(var question : questions)
                !{var answer = question.answer().orElse(null);}
                !{var asked = !question.text().isEmpty();}
                !{var about = question.problem().map(id -> " on " + page.titleOf(id)).orElse("");}
                <section class="card form" id="question-${question.id()}">
                    <p class="note facts">
                        <span><b>${asked ? "Question" : "Announcement"}${about}</b></span>
                        @if(question.asker().isPresent())<span><bdi>${question.asker().get().name()}</bdi></span>@endif
                        <span>@template.web.time(question.askedAt())</span>
                        @if(asked && answer == null)
                            <span>not answered yet</span>
                        @elseif(asked)
                            <span>answered ${question.forAll() ? "to everyone" : "privately"}</span>
                        @endif
                    </p>
                    @if(asked)<p class="typed" dir="auto">${question.text()}</p>@endif
                    @if(answer != null)<p class="why typed" dir="auto">${answer}</p>@endif
                    @if(page.isAdmin())
                        <details open="${answer == null}">
                            <summary>${answer == null ? "Answer" : "Change it"}</summary>
                            <form class="stack" method="post" action="${page.at("/questions/" + question.id())}">
                                @template.web.token(page)
                                !{var field = "answer-" + question.id();}
                                <textarea name="${field}" aria-label="Answer" rows="3" required
                                          maxlength="${Questions.MAX_LENGTH}"
                                          >${page.typed(field, question.answer().orElse(""))}</textarea>
                                <div class="row">
                                    <button class="button main">Send</button>
                                    @if(asked)
                                        <label class="check">
                                            <input type="checkbox" name="everyone" checked="${question.forAll()}">
                                            Show the question and answer to everyone
                                        </label>
                                    @endif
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
                    @if(problem.readable())
                        !{var chosen = problem.id().equals(page.typed("problem", ""));}
                        <option value="${problem.id()}" selected="${chosen}">${page.titleOf(problem)}</option>
                    @endif
                @endfor
            </select></label>
            <label>
                ${page.isAdmin() ? "Announcement" : "Question"}
                <textarea name="text" rows="5" maxlength="${Questions.MAX_LENGTH}"
                          required>${page.typed("text", "")}</textarea>
            </label>
            <p><button class="button main">${page.isAdmin() ? "Announce" : "Ask"}</button></p>
        </form>
    </div>
`)
