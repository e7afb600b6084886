@import dev.krait.judge.server.queue.Rejudges
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<Rejudges.Rejudge> rejudges
@template.web.layout(page = page, title = "Rejudges", refresh = 5, body = @`
    <div class="heading"><h1>Rejudges</h1></div>
    <div class="card scroll"><table class="list" id="rejudges" data-live>
        <thead><tr><th>What</th><th class="extra">Started</th><th>Done</th><th>Changed</th></tr></thead>
        <tbody>
        @for(var rejudge : rejudges)
            <tr>
                <td class="wrap"><a href="${page.judging("/rejudges/" + rejudge.id())}">${rejudge.description()}</a></td>
                <td class="extra">@template.web.time(rejudge.startedAt())</td>
                <td>${rejudge.submissions() - rejudge.waiting()} of ${rejudge.submissions()}</td>
                <td>${rejudge.changed()}</td>
            </tr>
        @else
            <tr><td colspan="4" class="note wrap">
                None yet. Start one from a submission, or from a filtered
                <a href="${page.judging("/submissions")}">list of them</a>.
            </td></tr>
        @endfor
        </tbody>
    </table></div>
`)
