package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.explain.Picture;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.statement.Statement;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JteproblemGenerated;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** A problem's statement, its files, and the form to submit. */
public record ProblemPages(
        Layout layout,
        Statements statements,
        OfferedLanguages languages,
        Submissions submissions,
        Submitter submitter) {
    private static final String PATH = "/contests/{contest}/problems/{problem}";

    /** What the editor holds at first. The name is that of an earlier submission's file, or empty. */
    public record EditorContent(String language, String name, String code) {}

    public List<Route> routes() {
        return List.of(
                ACCOUNT.get(PATH, this::problem),
                ACCOUNT.form(PATH, this::submit, this::show)
                        .withUploads(request -> SourceFiles.maxRequestBytes(
                                request.problem().version().sourceLimit())),
                ACCOUNT.get(PATH + "/files/<name>", this::file));
    }

    /** The statement names its files relative to an address that ends in a slash. */
    private void problem(Request request) {
        if (request.context().path().endsWith("/")) {
            show(request);
        } else {
            request.redirect("/contests/" + request.path("contest") + "/problems/"
                    + request.problem().id() + "/");
        }
    }

    private void show(Request request) {
        ContestView view = request.contest();
        ContestProblem problem = view.problem(request.path("problem"));
        List<Language> allowed = languages.offered().stream()
                .filter(language -> problem.version().allows(language.id()))
                .toList();
        List<StoredSubmission> own = submissions.own(view);
        List<StoredSubmission> latest = own.stream()
                .filter(submission -> submission.problem().equals(problem.id()))
                .limit(5)
                .toList();
        Statement statement = statements.get(problem.version());
        EditorContent editor = editorContent(request, statement, allowed, own);
        layout.page(request, view)
                .show((html, page) ->
                        JteproblemGenerated.render(html, null, page, problem, statement, allowed, editor, latest));
    }

    /** An earlier submission if one is asked for, or else the template of the language that was used last. */
    private EditorContent editorContent(
            Request request, Statement statement, List<Language> allowed, List<StoredSubmission> own) {
        OptionalLong from = Request.number(request.query("from"));
        if (from.isPresent()) {
            StoredSubmission earlier =
                    submissions.get(request.account(), from.getAsLong()).submission();
            FileSet files = submissions.files(earlier);
            String name = files.names().get(0);
            return new EditorContent(
                    earlier.language(), name, Text.read(files.bytes(name).orElseThrow()));
        }
        List<String> ids = allowed.stream().map(Language::id).toList();
        String language = Stream.of(own.stream().map(StoredSubmission::language), Stream.of("cpp"), ids.stream())
                .flatMap(Function.identity())
                .filter(ids::contains)
                .findFirst()
                .orElse("");
        Statement.Template template = statement.templates().get(language);
        return new EditorContent(language, "", template == null ? "" : template.text());
    }

    /** Uploaded files replace what is in the editor. */
    private void submit(Request request) {
        ContestView view = request.contest();
        ContestProblem problem = view.problem(request.path("problem"));
        RequestBody form = request.form();
        List<SourceFiles.Upload> uploads = form.uploads("files");
        if (uploads.isEmpty()) {
            String code = form.text("code").replace("\r\n", "\n");
            uploads = List.of(
                    new SourceFiles.Upload(pastedName(form, problem), (code.isBlank() ? "" : code).getBytes(UTF_8)));
        }
        Submitter.NewSubmission sent =
                new Submitter.NewSubmission(problem.id(), form.text("language"), true, Optional.empty(), uploads);
        request.redirect("/team/submission/" + submitter.submit(view, sent).id());
    }

    /** The name of the file that was edited, or of the template: the problem's own files may depend on it. */
    private String pastedName(RequestBody form, ContestProblem problem) {
        Language language = languages.require(form.text("language"));
        if (language.isSource(form.text("name"))) {
            return form.text("name");
        }
        Statement.Template template =
                statements.get(problem.version()).templates().get(language.id());
        return template == null ? "solution." + language.extensions().get(0) : template.fileName();
    }

    /** A picture may be an SVG with a script, so it is shown only in a sandbox. Browsers show no PDF in one. */
    private void file(Request request) {
        String name = request.path("name");

        InputStream input = statements.open(request.problem().version(), name);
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
