package dev.krait.judge.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Shelf;
import dev.krait.judge.contest.SourceFiles;
import dev.krait.judge.contest.Submissions;
import dev.krait.judge.explain.Picture;
import dev.krait.judge.files.Content;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.language.Language;
import dev.krait.judge.statement.Statement;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** A problem's statement, its files, and the form to submit. */
public final class ProblemPages {
    private static final String PATH = "/contests/{contest}/problems/{problem}";

    /** What the form starts with. The name is that of an earlier submission's file, or empty. */
    public record Start(String language, String name, String code) {}

    private ProblemPages() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ACCOUNT, ProblemPages::problem),
                // Line ends double in a form, and an upload may come with a template that was left in the editor.
                Route.post(PATH, Access.ACCOUNT, Page.orAgain(ProblemPages::submit, ProblemPages::show))
                        .taking(visit -> Quantities.MIB
                                + 2
                                        * visit.contest()
                                                .problem(visit.path("problem"))
                                                .edition()
                                                .sourceLimit()),
                Route.get(PATH + "/files/<name>", Access.ACCOUNT, ProblemPages::file));
    }

    /** The statement names its files relative to an address that ends in a slash. */
    private static void problem(Visit visit) {
        if (visit.context().path().endsWith("/")) {
            show(visit);
        } else {
            ContestView view = visit.contest();
            visit.redirect("/contests/" + view.id() + "/problems/"
                    + view.problem(visit.path("problem")).id() + "/");
        }
    }

    private static void show(Visit visit) {
        ContestView view = visit.contest();
        ContestProblem problem = view.problem(visit.path("problem"));
        List<Language> languages = visit.site().languages().stream()
                .filter(language -> problem.edition().allows(language.id()))
                .toList();
        List<Entry> own = visit.store().submissions().own(view);
        try (Shelf.Copy copy = visit.store().shelf().borrow(problem.edition())) {
            Statement statement = visit.site().statement(copy);
            Page.in(visit, view)
                    .show(
                            "problem",
                            Map.of(
                                    "problem",
                                    problem,
                                    "statement",
                                    statement,
                                    "languages",
                                    languages,
                                    "start",
                                    start(visit, statement, languages, own),
                                    "entries",
                                    own.stream()
                                            .filter(entry -> entry.problem().equals(problem.id()))
                                            .limit(5)
                                            .toList()));
        }
    }

    /** An earlier submission if one is asked for, or else the template of the language that was used last. */
    private static Start start(Visit visit, Statement statement, List<Language> languages, List<Entry> own) {
        OptionalLong from = Visit.number(visit.query("from"));
        if (from.isPresent()) {
            Entry earlier = visit.store().submissions().get(visit.account(), from.getAsLong());
            FileSet files = visit.store().submissions().files(earlier);
            String name = files.names().get(0);
            return new Start(
                    earlier.language(), name, Text.read(files.bytes(name).orElseThrow()));
        }
        List<String> ids = languages.stream().map(Language::id).toList();
        String language = Stream.of(own.stream().map(Entry::language), Stream.of("cpp"), ids.stream())
                .flatMap(Function.identity())
                .filter(ids::contains)
                .findFirst()
                .orElse("");
        return new Start(
                language,
                "",
                Optional.ofNullable(statement.templates().get(language))
                        .map(Statement.Template::text)
                        .orElse(""));
    }

    /** Files that were chosen count in place of what is in the editor. */
    private static void submit(Visit visit) {
        ContestView view = visit.contest();
        ContestProblem problem = view.problem(visit.path("problem"));
        List<SourceFiles.Upload> uploads = visit.form().uploads("files");
        Language language = visit.site().language(visit.form().text("language"));
        if (uploads.isEmpty()) {
            String code = visit.form().text("code").replace("\r\n", "\n");
            uploads = List.of(new SourceFiles.Upload(
                    pastedName(visit, problem, language), (code.isBlank() ? "" : code).getBytes(UTF_8)));
        }
        FileSet files = SourceFiles.of(uploads, problem.edition().sourceLimit());
        // The list may just have been left as it stood.
        Language told =
                visit.site().known().ofSubmission(files.names(), problem.id()).orElse(language);
        Entry entry = visit.store()
                .submissions()
                .submit(
                        view,
                        new Submissions.HandedIn(
                                problem.id(), visit.site().language(told.id()).id(), Optional.empty(), files));
        visit.redirect("/team/submission/" + entry.id());
    }

    /** That of the file which was edited, or of the template: the problem's own files may count on it. */
    private static String pastedName(Visit visit, ContestProblem problem, Language language) {
        if (language.isSource(visit.form().text("name"))) {
            return visit.form().text("name");
        }
        try (Shelf.Copy copy = visit.store().shelf().borrow(problem.edition())) {
            return Optional.ofNullable(visit.site().statement(copy).templates().get(language.id()))
                    .map(Statement.Template::fileName)
                    .orElse("solution." + language.extensions().get(0));
        }
    }

    /** A picture may be an SVG with a script, so it is shown only in a sandbox. Browsers show no PDF in one. */
    private static void file(Visit visit) {
        String name = visit.path("name");

        try (Shelf.Copy copy = visit.store()
                .shelf()
                .borrow(visit.contest().problem(visit.path("problem")).edition())) {
            Content content = Optional.ofNullable(
                            visit.site().statement(copy).files().get(name))
                    .orElseThrow(() -> Refusal.notFound("file"));
            InputStream input = content.open();
            Optional<String> picture = Picture.mediaTypeOf(name);
            if (picture.isPresent()) {
                visit.context()
                        .header(
                                "Content-Security-Policy",
                                "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:")
                        .contentType(picture.get())
                        .result(input);
            } else if (Folders.extension(name).equalsIgnoreCase("pdf")) {
                visit.context()
                        .header("Content-Security-Policy", "frame-ancestors 'self'")
                        .contentType("application/pdf")
                        .result(input);
            } else {
                visit.download(name, "application/octet-stream", input);
            }
        } catch (IOException e) {
            throw new JudgeException("cannot read " + name, e);
        }
    }
}
