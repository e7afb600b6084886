package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static dev.krait.judge.server.web.http.Access.STAFF;

import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JtequestionsGenerated;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Asking the jury, and its answers and announcements. */
public record QuestionPages(Layout layout, Questions questions) {
    private static final String PATH = "/contests/{contest}/questions";

    public List<Route> routes() {
        return List.of(
                ACCOUNT.get(PATH, this::show),
                ACCOUNT.form(PATH, this::ask, this::show),
                STAFF.form(PATH + "/{question}", this::answer, this::show),
                STAFF.post(PATH + "/{question}/withdrawn", this::withdraw));
    }

    private void show(Request request) {
        ContestView view = request.contest();
        List<Questions.Question> listed = new ArrayList<>(questions.in(view));
        listed.sort(Comparator.comparing(question -> question.answer().isPresent()));
        Set<Long> unread =
                questions.unread(view).stream().map(Questions.Question::id).collect(Collectors.toSet());
        questions.markRead(view);
        layout.page(request, view).show((html, page) -> JtequestionsGenerated.render(html, null, page, listed, unread));
    }

    /** What staff write here is an announcement. */
    private void ask(Request request) {
        ContestView view = request.contest();
        RequestBody form = request.form();
        if (AccessPolicy.isStaff(view)) {
            questions.announce(view, form.text("problem"), form.text("text"));
            request.log("Announced in " + view.id() + ": " + form.text("text"));
            request.done("Announced.", address(view));
        } else {
            questions.ask(view, form.text("problem"), form.text("text"));
            request.done("Your question is with the jury.", address(view));
        }
    }

    private void answer(Request request) {
        ContestView view = request.contest();
        RequestBody form = request.form();
        long id = request.id("question");
        questions.answer(view, id, form.text("answer-" + id), form.has("everyone"), form.text("stamp-" + id));
        request.log("Answered question " + id + " in " + view.id() + ": " + form.text("answer-" + id));
        request.done("Answered.", address(view));
    }

    private void withdraw(Request request) {
        ContestView view = request.contest();
        long id = request.id("question");
        boolean withdrawn = request.form().text("withdrawn").equals("true");
        questions.setWithdrawn(view, id, withdrawn);
        request.changed(
                "Announcement " + id + " in " + view.id() + (withdrawn ? " is withdrawn." : " is shown again."),
                address(view));
    }

    private static String address(ContestView view) {
        return PATH.replace("{contest}", view.id());
    }
}
