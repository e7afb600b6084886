package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtepackagesGenerated;
import gg.jte.generated.precompiled.web.admin.JtepublishGenerated;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The admin's pages for problems. */
public record AdminProblems(
        Layout layout,
        Problems problems,
        Importer importer,
        Statements statements,
        Publisher publisher,
        Receipts receipts) {
    static final String PATH = "/admin/problems";
    private static final long MAX_BYTES = 1024 * Quantities.MIB;

    /** What browsers and file managers add to the name of a second copy. */
    private static final Pattern COPY = Pattern.compile("(?i)(?: ?\\(\\d+\\)|(?: -)? copy(?: \\d+)?)+$");

    /** One way to publish an upload. */
    public record Choice(String label, List<ProblemVersion> versions, List<String> consequences) {}

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::list),
                ADMIN.form(PATH, this::upload, this::list).withUploads(request -> MAX_BYTES),
                ADMIN.post("/admin/publish", this::publishChoice),
                ADMIN.post(PATH + "/{problem}/archived", this::archive),
                ADMIN.form(PATH + "/{problem}/delete", this::delete, this::list));
    }

    private void list(Request request) {
        show(request, "", List.of());
    }

    private void show(Request request, String done, List<String> warnings) {
        layout.page(request)
                .show((html, page) ->
                        JtepackagesGenerated.render(html, null, page, problems.summaries(), done, warnings));
    }

    /** If any package is refused, none is published. */
    private void upload(Request request) {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.newFolder();
            Archives archives = new Archives(scratch);
            UnaryOperator<String> shown = text -> archives.shown(text).replace(folder + "/", "");
            Set<String> warnings = new LinkedHashSet<>();
            List<Choice> choices;
            try {
                choices = choices(
                        request, locations(request, folder, new ProblemFinder(archives, warnings::add)), warnings::add);
            } catch (InputException e) {
                throw new InputException(shown.apply(String.valueOf(e.getMessage())) + "\nNothing was changed.");
            }
            publishOrAsk(request, choices, warnings.stream().map(shown).toList());
        }
    }

    /** There are two if a package is named like a copy of a problem that is there, as "sum (1).zip" is. */
    private List<Choice> choices(Request request, List<ProblemFinder.Location> locations, Consumer<String> warnings) {
        List<ProblemFinder.Location> originals = locations.stream()
                .map(location -> problems.current(
                                Importer.idOf(COPY.matcher(location.name()).replaceFirst("")))
                        .filter(match -> request.formPage().isPresent()
                                && COPY.matcher(location.name()).find())
                        .map(match -> new ProblemFinder.Location(match.problem(), location.folder(), true))
                        .orElse(location))
                .toList();
        List<Choice> choices = new ArrayList<>();
        for (List<ProblemFinder.Location> named : new LinkedHashSet<>(List.of(originals, locations))) {
            List<ProblemVersion> versions = importer.store(named, request.form().has("per-test"), warnings);
            versions.forEach(version -> statements.get(version, warnings));
            String label = versions.stream()
                    .map(version ->
                            (problems.current(version.problem()).isPresent() ? "Replace " : "Add ") + version.problem())
                    .collect(Collectors.joining(", "));
            choices.add(new Choice(label, versions, publisher.consequences(versions)));
        }
        return choices;
    }

    private void publishOrAsk(Request request, List<Choice> choices, List<String> warnings) {
        boolean practice = request.form().has("practice");
        if (request.formPage().isPresent()
                && (choices.size() > 1 || !choices.get(0).consequences().isEmpty())) {
            receipts.show(
                    request,
                    Optional.empty(),
                    (later, file) -> layout.page(later)
                            .show((html, page) ->
                                    JtepublishGenerated.render(html, null, page, choices, practice, warnings)));
        } else {
            String done = publisher.publish(request, choices.get(0).versions(), practice);
            receipts.show(request, Optional.empty(), (later, file) -> show(later, done, warnings));
        }
    }

    private void publishChoice(Request request) {
        List<ProblemVersion> versions = Stream.of(
                        request.form().text("versions").split(" "))
                .map(importer::stored)
                .toList();
        request.done(
                publisher.publish(
                        request, versions, request.form().text("practice").equals("true")),
                PATH);
    }

    private static List<ProblemFinder.Location> locations(Request request, Path folder, ProblemFinder finder) {
        List<ProblemFinder.Location> locations = request.form().parts("packages").stream()
                .flatMap(part -> finder.all(save(part, folder)).stream())
                .toList();
        String replaced = request.form().text("replaces");
        if (locations.isEmpty() || (!replaced.isEmpty() && locations.size() > 1)) {
            throw new InputException(
                    locations.isEmpty()
                            ? "Choose a .zip or .kpp file."
                            : "Only one package can take the place of " + replaced + ".");
        }
        return replaced.isEmpty()
                ? locations
                : List.of(new ProblemFinder.Location(replaced, locations.get(0).folder(), true));
    }

    private static Path save(Part part, Path folder) {
        Path file = folder.resolve(SourceFiles.lastPart(part.getSubmittedFileName()));
        if (Files.exists(file)) {
            throw new InputException(file, "was chosen twice");
        }
        try (InputStream input = part.getInputStream()) {
            Files.copy(input, file);
            return file;
        } catch (IOException e) {
            throw new InputException(file, e);
        }
    }

    private void archive(Request request) {
        String id = request.path("problem");
        boolean archived = request.form().text("archived").equals("true");
        problems.setArchived(id, archived);
        request.changed(
                id
                        + (archived
                                ? " is archived: it is out of practice, and not offered for contests."
                                : " is restored."),
                PATH);
    }

    private void delete(Request request) {
        String id = request.path("problem");
        boolean served = problems.summaries().stream()
                .anyMatch(problem ->
                        problem.served() && problem.version().problem().equals(id));
        request.confirm(List.of(id + " is deleted."
                + (served ? " It stays away after a restart, unless its served files change." : "")));
        problems.delete(id);
        request.changed("The problem " + id + " is deleted.", PATH);
    }
}
