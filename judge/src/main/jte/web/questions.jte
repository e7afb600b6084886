@import dev.krait.judge.server.contests.ContestProblem
@import dev.krait.judge.server.contests.Questions
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@import java.util.Set
@param Page page
@param List<Questions.Question> questions
@param Set<Long> unread
!{var view = page.contest();}
@template.web.layout(page = page, title = "Questions", refresh = 10, body = @`
    <div class="heading"><h1>Questions</h1></div>
    <div class="sides">
        <div class="stack" id="questions" data-live>
            @for(var question : questions)
                !{var answer = question.answer().orElse(null);}
                !{var asked = !question.text().isEmpty();}
                !{var about = question.problem().map(id -> " on " + page.titleOf(id)).orElse("");}
                !{var closed = question.problem().flatMap(view::closedUntil).isPresent();}
                <section class="card form${unread.contains(question.id()) ? " new" : ""}" id="question-${question.id()}">
                    <p class="note facts">
                        <span><b>${asked ? "Question" : "Announcement"}${about}</b></span>
                        @if(question.asker().isPresent())<span><bdi>${question.asker().get().name()}</bdi></span>@endif
                        <span>@template.web.time(question.askedAt())</span>
                        @if(asked && answer == null)
                            <span>not answered yet</span>
                        @elseif(asked)
                            <span>answered ${question.forAll() ? "to everyone" : "privately"}</span>
                        @endif
                        @if(question.withdrawn())<span class="verdict CE">withdrawn</span>@endif
                        @if(closed)@template.web.closedUntil(page, question.problem().orElseThrow())@endif
                    </p>
                    @if(asked)<p class="typed" dir="auto">${question.text()}</p>@endif
                    @if(answer != null)<p class="why typed" dir="auto">${answer}</p>@endif
                    @if(page.isStaff() && !closed)
                        @template.web.answerForm(page, question)
                    @endif
                </section>
            @else
                <p class="card padded note">There are no questions or announcements yet.</p>
            @endfor
        </div>
        <form class="card form" method="post" action="${page.at("/questions")}" data-draft="form">
            <h3>${page.isStaff() ? "Announce to everyone" : "Ask the jury"}</h3>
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
                ${page.isStaff() ? "Announcement" : "Question"}
                <textarea name="text" rows="5" maxlength="${Questions.MAX_LENGTH}"
                          required>${page.typed("text", "")}</textarea>
            </label>
            <p><button class="button main">${page.isStaff() ? "Announce" : "Ask"}</button></p>
        </form>
    </div>
`)
