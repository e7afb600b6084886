@import dev.krait.judge.server.contests.Questions
@import dev.krait.judge.server.web.pages.Page
@import java.util.Map
@param Page page
@param Questions.Question question
!{var address = page.at("/questions/" + question.id());}
!{var field = "answer-" + question.id();}
!{var stamp = "stamp-" + question.id();}
<details open="${question.answer().isEmpty() || page.sent().containsKey(field)}">
    <summary>${question.answer().isEmpty() ? "Answer" : "Change it"}</summary>
    <form class="stack" method="post" action="${address}" data-draft="form">
        @template.web.token(page)
        <input type="hidden" name="${stamp}" value="${page.stamp(stamp, question.state())}">
        <textarea name="${field}" aria-label="Answer" rows="3" maxlength="${Questions.MAX_LENGTH}"
                  required>${page.typed(field, question.answer().orElse(""))}</textarea>
        <div class="row">
            <button class="button main">Send</button>
            @if(question.asker().isPresent())
                <label class="check">
                    <input type="checkbox" name="everyone"
                           checked="${page.ticked(field, "everyone", "on", question.forAll())}">
                    Show the question and answer to everyone
                </label>
            @endif
        </div>
    </form>
</details>
@if(question.asker().isEmpty())
    @template.web.action(
        page = page, label = question.withdrawn() ? "Show it again" : "Withdraw", small = true,
        address = address + "/withdrawn", fields = Map.of("withdrawn", !question.withdrawn()))
@endif
