package dev.krait.judge.web.pages;

import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Questions;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Asking the jury, and its answers and announcements. */
public final class QuestionPages {
    private static final String PATH = "/contests/{contest}/questions";

    private QuestionPages() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ACCOUNT, QuestionPages::show),
                Route.post(PATH, Access.ACCOUNT, Page.orAgain(QuestionPages::ask, QuestionPages::show)),
                Route.post(
                        PATH + "/{question}", Access.ADMIN, Page.orAgain(QuestionPages::answer, QuestionPages::show)));
    }

    private static void show(Visit visit) {
        ContestView view = visit.contest();
        List<Questions.Question> questions =
                new ArrayList<>(visit.store().questions().in(view));
        questions.sort(Comparator.comparing(question -> question.answer().isPresent()));
        visit.store().questions().markRead(view);
        Page.in(visit, view).show("questions", Map.of("questions", questions));
    }

    /** What an admin writes here goes to everyone. */
    private static void ask(Visit visit) {
        ContestView view = visit.contest();
        if (view.viewer().admin()) {
            visit.store()
                    .questions()
                    .announce(view, visit.form().text("problem"), visit.form().text("text"));
        } else {
            visit.store()
                    .questions()
                    .ask(view, visit.form().text("problem"), visit.form().text("text"));
        }
        Page.done(
                visit,
                view.viewer().admin() ? "Announced." : "Your question is with the jury.",
                "/contests/" + view.id() + "/questions");
    }

    private static void answer(Visit visit) {
        ContestView view = visit.contest();
        long id = visit.id("question");
        visit.store()
                .questions()
                .answer(
                        view,
                        id,
                        visit.form().text("answer-" + id),
                        visit.form().has("everyone"));
        Page.done(visit, "Answered.", "/contests/" + view.id() + "/questions");
    }
}
