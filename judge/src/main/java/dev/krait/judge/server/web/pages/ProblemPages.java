package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;

import dev.krait.judge.core.explain.Picture;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.OutputFiles;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.Runs;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.statement.Statement;
import dev.krait.judge.server.submissions.SourceArchive;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JteproblemGenerated;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** A problem's statement, its files, and the form to run and submit. */
public record ProblemPages(
        Layout layout,
        Statements statements,
        Editor editor,
        Submissions submissions,
        Scoreboards scoreboards,
        Submitter submitter,
        Runs runs,
        Watcher watcher) {
    private static final String PATH = "/contests/{contest}/problems/{problem}";
    private static final String WAITING = "waiting";

    /**
     * All that the page shows.
     *
     * @param details its limits have the contest's time factors
     * @param tries how many the viewer has used
     */
    public record Shown(
            ContestProblem problem,
            Problem details,
            Statement statement,
            Editor.Source source,
            Optional<Runs.Run> run,
            int tries,
            List<StoredSubmission> latest) {}

    public List<Route> routes() {
        ToLongFunction<Request> room = request ->
                SourceFiles.maxRequestBytes(request.problem().version().sourceLimit() + Runs.MAX_INPUT_BYTES);
        return List.of(
                ACCOUNT.get(PATH, this::problem),
                ACCOUNT.form(PATH, this::submit, this::show).withUploads(room),
                ACCOUNT.get(PATH + "/inputs.zip", this::inputs),
                ACCOUNT.get(
                        PATH + "/files/<name>",
                        request ->
                                sendFile(request, statements, request.problem().version())));
    }

    public static Map<Long, String> states(Runs runs, List<Long> ids) {
        return runs.ended(ids).stream().collect(Collectors.toMap(Function.identity(), id -> "ended"));
    }

    /** The statement names its files relative to an address that ends in a slash. */
    private void problem(Request request) {
        if (!request.context().path().endsWith("/")) {
            request.redirect(address(request));
            return;
        }
        Optional<Runs.Run> waiting = run(request).filter(run -> run.report().isEmpty());
        if (waiting.isPresent()) {
            watcher.answerAfter(request, waiting.get().id(), WAITING, () -> show(request));
        } else {
            show(request);
        }
    }

    private static String address(Request request) {
        return "/contests/" + request.path("contest") + "/problems/"
                + request.problem().id() + "/";
    }

    private Optional<Runs.Run> run(Request request) {
        return Request.number(request.query("run")).stream()
                .boxed()
                .findFirst()
                .flatMap(id -> runs.own(request.contest(), request.problem(), id));
    }

    private void show(Request request) {
        ContestView view = request.contest();
        ContestProblem problem = view.problem(request.path("problem"));
        List<StoredSubmission> own = submissions.own(view).stream()
                .filter(submission -> submission.problem().equals(problem.id()))
                .toList();
        Statement statement = statements.get(problem.version());
        Optional<Runs.Run> run = run(request);
        Shown shown = new Shown(
                problem,
                view.settings().applyTo(statements.problem(problem.version())),
                statement,
                run.map(known -> Editor.Source.of(known.language(), runs.files(known)))
                        .orElseGet(() -> editor.initial(request, problem, statement)),
                run,
                scoreboards
                        .rowOf(view, view.viewer(), own)
                        .cells()
                        .get(view.problems().indexOf(problem))
                        .tries(),
                own.stream().limit(5).toList());
        layout.page(request, view).show((html, page) -> JteproblemGenerated.render(html, null, page, shown));
    }

    /** The field "run" says which button was pressed, if it was not Submit. */
    private void submit(Request request) {
        ContestView view = request.contest();
        ContestProblem problem = view.problem(request.path("problem"));
        RequestBody form = request.form();
        Submitter.NewSubmission sent = editor.sent(form, problem);
        if (!form.has("run")) {
            request.redirect("/team/submission/" + submitter.submit(view, sent).id());
            return;
        }
        Optional<String> input = Optional.of(form.lines("input"))
                .filter(text -> form.text("run").equals("input"))
                .map(text -> text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
        request.redirect(address(request) + "?run=" + runs.start(view, sent, input) + "#run");
    }

    /** Where outputs are submitted, the inputs are no secret. */
    private void inputs(Request request) {
        ProblemVersion version = request.problem().version();
        if (!version.takesOutputs()) {
            throw Refusal.notFound("file");
        }
        request.downloadZip(version.problem() + "-inputs.zip", output -> {
            try (ProblemCache.Copy copy = statements.borrow(version);
                    SourceArchive archive = new SourceArchive(output)) {
                for (Map.Entry<String, TestCase> test :
                        new OutputFiles(copy.problem()).required().entrySet()) {
                    archive.add(
                            "",
                            FileSet.of(
                                    Folders.stem(test.getKey()) + ".in",
                                    test.getValue().input()),
                            Instant.now());
                }
            }
        });
    }

    /** A picture may be an SVG with a script, so it is shown only in a sandbox. Browsers show no PDF in one. */
    static void sendFile(Request request, Statements statements, ProblemVersion version) {
        String name = request.path("name");

        InputStream input = statements.open(version, name);
        Optional<String> picture = Picture.mediaTypeOf(name);
        if (picture.isPresent()) {
            String policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";
            request.context()
                    .header("Content-Security-Policy", policy)
                    .contentType(picture.get())
                    .result(input);
        } else if (Folders.extension(name).equalsIgnoreCase("pdf")) {
            request.context()
                    .header("Content-Security-Policy", "frame-ancestors 'self'")
                    .contentType("application/pdf")
                    .result(input);
        } else {
            request.download(name, "application/octet-stream", input);
        }
    }
}
