package dev.krait.judge.web.pages;

import dev.krait.judge.contest.ClaimedScratch;
import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Shelf;
import dev.krait.judge.contest.SourceFiles;
import dev.krait.judge.files.Archives;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The admin's pages for problems. */
public final class AdminProblems {
    private static final long MOST_BYTES = 1024 * Quantities.MIB;
    private static final String PATH = "/admin/problems";

    private AdminProblems() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ADMIN, AdminProblems::list),
                Route.post(PATH, Access.ADMIN, Page.orAgain(AdminProblems::upload, AdminProblems::list))
                        .taking(visit -> MOST_BYTES),
                Route.post(
                        PATH + "/{problem}/delete",
                        Access.ADMIN,
                        Page.orAgain(AdminProblems::delete, AdminProblems::list)));
    }

    private static void list(Visit visit) {
        show(visit, List.of(), List.of());
    }

    private static void show(Visit visit, List<String> done, List<String> warnings) {
        Page.of(visit)
                .show(
                        "admin/problems",
                        Map.of("problems", visit.store().problems().all(), "done", done, "warnings", warnings));
    }

    /** One problem that is refused refuses them all. */
    private static void upload(Visit visit) {
        try (ClaimedScratch claimed = new ClaimedScratch()) {
            Scratch scratch = claimed.scratch();
            Path folder = scratch.newFolder();
            Archives archives = new Archives(scratch);
            UnaryOperator<String> shown = text -> archives.shown(text).replace(folder + "/", "");
            Set<String> warnings = new LinkedHashSet<>();
            List<Edition> editions;
            try {
                editions = visit.site()
                        .importer()
                        .store(locations(visit, folder, new ProblemFinder(archives, warnings::add)), warnings::add);
                for (Edition edition : editions) {
                    try (Shelf.Copy copy = visit.store().shelf().borrow(edition)) {
                        visit.site().statement(copy, warnings::add);
                    }
                }
            } catch (InputException e) {
                throw new InputException(shown.apply(String.valueOf(e.getMessage())) + "\nNothing was changed.");
            }
            Set<String> replaced =
                    visit.store().problems().publish(editions, visit.form().has("practice"));
            show(
                    visit,
                    editions.stream()
                            .map(edition -> (replaced.contains(edition.problem()) ? "Replaced " : "Added ")
                                    + edition.problem() + ".")
                            .toList(),
                    warnings.stream().map(shown).toList());
        }
    }

    private static List<ProblemFinder.Location> locations(Visit visit, Path folder, ProblemFinder finder) {
        List<ProblemFinder.Location> locations = visit.form().parts("packages").stream()
                .flatMap(part -> finder.all(save(part, folder)).stream())
                .toList();
        String replaced = visit.form().text("replaces");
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

    private static void delete(Visit visit) {
        visit.store().problems().delete(visit.path("problem"));
        Page.done(visit, "The problem is deleted.", PATH);
    }
}
