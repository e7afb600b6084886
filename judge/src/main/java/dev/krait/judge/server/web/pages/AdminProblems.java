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
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The admin's pages for problems. */
public record AdminProblems(Layout layout, Problems problems, Importer importer, Statements statements) {
    private static final long MAX_BYTES = 1024 * Quantities.MIB;
    private static final String PATH = "/admin/problems";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::list),
                ADMIN.form(PATH, this::upload, this::list).withUploads(request -> MAX_BYTES),
                ADMIN.form(PATH + "/{problem}/delete", this::delete, this::list));
    }

    private void list(Request request) {
        show(request, List.of(), List.of());
    }

    private void show(Request request, List<String> done, List<String> warnings) {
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
            List<ProblemVersion> versions;
            try {
                versions = importer.store(
                        locations(request, folder, new ProblemFinder(archives, warnings::add)), warnings::add);
                versions.forEach(version -> statements.get(version, warnings::add));
            } catch (InputException e) {
                throw new InputException(shown.apply(String.valueOf(e.getMessage())) + "\nNothing was changed.");
            }
            Set<String> replaced = problems.publish(versions, request.form().has("practice"));
            show(
                    request,
                    versions.stream()
                            .map(version -> (replaced.contains(version.problem()) ? "Replaced " : "Added ")
                                    + version.problem() + ".")
                            .toList(),
                    warnings.stream().map(shown).toList());
        }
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

    private void delete(Request request) {
        problems.delete(request.path("problem"));
        request.done("The problem is deleted.", PATH);
    }
}
