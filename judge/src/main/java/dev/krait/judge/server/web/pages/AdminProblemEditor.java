package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.problems.EditedProblem;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.statement.Statement;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JteproblemEditorGenerated;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writing a one-file problem in the browser. Checking it stores a version, which nobody else sees until it is published. */
public record AdminProblemEditor(
        Layout layout, Problems problems, Importer importer, Statements statements, Publisher publisher) {
    private static final String PATH = "/admin/editor/{version}";
    private static final String NEW = "new";

    /**
     * What the page shows.
     *
     * @param checked the version whose files it started from
     * @param current the published version's hash, or an empty text
     */
    public record Shown(
            EditedProblem problem, Optional<ProblemVersion> checked, Optional<Statement> statement, String current) {}

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::show),
                ADMIN.form(PATH, this::save, this::show)
                        .withUploads(request -> 3L * EditedProblem.MAX_FILES * EditedProblem.MAX_FILE_BYTES),
                ADMIN.get(
                        PATH + "/files/<name>",
                        request ->
                                ProblemPages.sendFile(request, statements, importer.stored(request.path("version")))));
    }

    private Optional<ProblemVersion> base(Request request) {
        return Optional.of(request.path("version"))
                .filter(hash -> !hash.equals(NEW))
                .map(importer::stored);
    }

    private String currentHash(String id) {
        return problems.current(id).map(ProblemVersion::hash).orElse("");
    }

    private void show(Request request) {
        Optional<ProblemVersion> base = base(request);
        EditedProblem problem = request.form().has("file-name")
                ? typed(request.form(), base)
                : base.map(version -> EditedProblem.of(version, importer)).orElseGet(AdminProblemEditor::example);
        Shown shown = new Shown(problem, base, base.map(statements::get), currentHash(problem.id()));
        layout.page(request).show((html, page) -> JteproblemEditorGenerated.render(html, null, page, shown));
    }

    private static EditedProblem example() {
        Map<String, String> files = new LinkedHashMap<>();
        for (String name : List.of(Definition.FILE, Statement.MARKDOWN_FILE, "solution.py")) {
            files.put(name, new String(Resources.read(AdminProblemEditor.class, "example/" + name + ".txt"), UTF_8));
        }
        return new EditedProblem("", files);
    }

    private static EditedProblem typed(RequestBody form, Optional<ProblemVersion> base) {
        Map<String, String> files = new LinkedHashMap<>();
        List<String> names = form.texts("file-name");
        for (int i = 0; i < names.size(); i++) {
            String text = form.lines("file-" + i);
            String name = names.get(i).strip();
            if (!name.isEmpty() || !text.isBlank()) {
                // The second of two with one name is refused for its name, and stays in the form.
                files.put(files.containsKey(name) ? name + " (again)" : name, text);
            }
        }
        return new EditedProblem(
                base.map(ProblemVersion::problem).orElse(form.text("id").strip()), files);
    }

    /** A file that was renamed is removed under its old name. */
    private ProblemVersion store(EditedProblem typed, Optional<ProblemVersion> base, Consumer<String> warnings) {
        Map<String, String> files = new LinkedHashMap<>();
        base.ifPresent(
                version -> EditedProblem.of(version, importer).files().keySet().forEach(name -> files.put(name, "")));
        files.putAll(typed.files());
        ProblemVersion version = new EditedProblem(typed.id(), files).store(base, importer, warnings);
        statements.get(version, warnings);
        return version;
    }

    private void save(Request request) {
        RequestBody form = request.form();
        Optional<ProblemVersion> base = base(request);
        EditedProblem typed = typed(form, base);
        if (base.isEmpty() && !currentHash(typed.id()).isEmpty()) {
            throw new InputException(
                    "There is a problem called " + typed.id() + " already. Choose another id, or edit that one.");
        }
        Set<String> warnings = new LinkedHashSet<>();
        ProblemVersion version = store(typed, base, warnings::add);
        String remarks =
                warnings.stream().map(warning -> "\nWarning: " + warning).collect(Collectors.joining());
        if (!form.has("publish")) {
            request.done(
                    "No errors. It has " + Quantities.count(version.tests(), "test") + ", and is not published yet."
                            + remarks,
                    PATH.replace("{version}", version.hash()) + "/?stamp=" + Request.encoded(form.text("stamp")));
            return;
        }
        Stamp.require(
                form.text("stamp"),
                currentHash(typed.id()),
                "Someone else has published a version of " + typed.id() + " meanwhile.");
        request.confirm(Stream.concat(
                        publisher.consequences(List.of(version)).stream(),
                        warnings.stream().map(warning -> "Warning: " + warning))
                .toList());
        request.done(publisher.publish(request, List.of(version), form.has("practice")), AdminProblems.PATH);
    }
}
