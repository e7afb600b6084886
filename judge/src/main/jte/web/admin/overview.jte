@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.accounts.Account
@import dev.krait.judge.server.contests.Questions
@import dev.krait.judge.server.queue.WorkerRegistry
@import dev.krait.judge.server.web.pages.AdminOverview
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<WorkerRegistry.Status> workers
@param List<WorkerRegistry.Backlog> backlog
@param List<WorkerRegistry.Backlog> unattended
@param long errors
@param List<Questions.Question> questions
@template.web.layout(page = page, title = "Queue", refresh = 3, body = @`
    <div class="heading"><h1>Queue</h1></div>
    <div id="overview" data-live>
        <div class="figures even">
            <a class="card plain" href="/admin/submissions?state=pending">
                <span>Queued</span>
                <b>${backlog.stream().mapToLong(WorkerRegistry.Backlog::queued).sum()}</b>
            </a>
            <a class="card plain" href="/admin/submissions?state=pending">
                <span>Being judged</span>
                <b>${backlog.stream().mapToLong(WorkerRegistry.Backlog::running).sum()}</b>
            </a>
            <a class="card plain" href="/admin/submissions?state=JE">
                <span>Judge errors</span>
                <b>${errors}${errors < AdminOverview.MAX_ERRORS ? "" : "+"}</b>
            </a>
            <div class="card"><span>Questions waiting</span><b>${questions.size()}</b></div>
        </div>
        @for(var waiting : unattended)
            !{var language = page.languageName(waiting.language());}
            !{var count = waiting.queued() + waiting.running();}
            <p class="why below TLE">No running worker takes ${language}. Waiting for one: ${count}.</p>
        @endfor
        <h2>Workers</h2>
        <div class="card scroll"><table class="list">
            <thead><tr><th>Worker</th><th>State</th><th>Jobs</th><th>Languages</th><th>Isolation</th></tr></thead>
            <tbody>
            @for(var worker : workers)
                <tr>
                    <th>${worker.info().name()}</th>
                    <td>
                        @if(worker.alive())
                            <span class="verdict AC">running</span>
                        @else
                            <span class="verdict WA">silent</span>
                            <small>since @template.web.time(worker.seenAt())</small>
                        @endif
                    </td>
                    <td>${worker.info().jobs()}</td>
                    <td>${page.languages().namesOf(worker.info().languages())}</td>
                    <td>${worker.info().isolation()}</td>
                </tr>
            @else
                <tr><td colspan="5" class="note">No worker is running, so nothing is judged.</td></tr>
            @endfor
            </tbody>
        </table></div>
        @if(!questions.isEmpty())
            <h2>Questions waiting</h2>
            <div class="card"><table class="list"><tbody>
                @for(var question : questions)
                    <tr>
                        <td>${question.contest()}</td>
                        <td class="extra"><bdi>${question.asker().map(Account::name).orElse("")}</bdi></td>
                        <td class="wrap">
                            <a href="/contests/${question.contest()}/questions#question-${question.id()}">
                                ${Words.start(question.text(), 120)}
                            </a>
                        </td>
                    </tr>
                @endfor
            </tbody></table></div>
        @endif
    </div>
`)
