package dev.krait.judge.contest.judging;

import dev.krait.judge.contest.ClaimedScratch;
import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Editions;
import dev.krait.judge.files.Content;
import dev.krait.judge.files.Digest;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.TimeLimits;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Scoring;
import dev.krait.judge.problem.Validator;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.page.Words;
import dev.krait.judge.statement.Statement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks problems and stores them as editions. Until they are published, nothing that anyone sees has changed. */
public final class Importer {
    private static final long USUAL_SOURCE_LIMIT = 128 * Quantities.KIB;
    private static final int LONGEST_ID = 36;

    private final Editions editions;
    private final Supplier<Bench> opener;
    private final List<Path> excluded;

    /** What is excluded, such as the server's own data, is no part of a problem even if it lies inside one. */
    public Importer(Editions editions, Supplier<Bench> opener, List<Path> excluded) {
        this.editions = editions;
        this.opener = opener;
        this.excluded = excluded.stream().map(Folders::real).toList();
    }

    /** All are read before any is stored. One that is stored already costs only the reading. */
    public List<Edition> store(List<ProblemFinder.Location> locations, Consumer<String> warnings) {
        try (ClaimedScratch claimed = new ClaimedScratch()) {
            Scratch scratch = claimed.scratch();
            Map<String, Problem> problems = new LinkedHashMap<>();
            for (ProblemFinder.Location location : locations) {
                String id = idOf(location.name());
                if (problems.put(id, new ProblemReader(scratch, warnings).read(location)) != null) {
                    throw new InputException(location.folder(), "a second problem named " + id);
                }
            }
            return problems.entrySet().stream()
                    .map(named -> store(named.getKey(), named.getValue(), scratch, warnings))
                    .toList();
        }
    }

    /** The name itself, if the Contest API allows it as an id. Otherwise its hash keeps it apart from others. */
    static String idOf(String name) {
        if (name.matches("\\w(?:[\\w.-]{0,34}[\\w-])?")) {
            return name;
        }
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        String hash = new Digest().add(composed).hex().substring(0, 6);
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("\\W+", "-")
                .replaceAll("^-|-$", "");
        return plain.isEmpty()
                ? hash
                : plain.substring(0, Math.min(plain.length(), LONGEST_ID - hash.length() - 1)) + "-" + hash;
    }

    private Edition store(String id, Problem read, Scratch scratch, Consumer<String> warnings) {
        List<Editions.File> files = files(read.folder(), warnings);
        // DOMjudge keeps the time limit in a hidden file, which is not among the files.
        Digest digest = new Digest()
                .add(id)
                .add(read.timing().stated() ? read.limits().time().toString() : "");
        files.forEach(file -> digest.add(List.of(file.name(), file.hash(), file.executable() ? "x" : "-")));
        String hash = digest.hex();
        return editions.find(hash).orElseGet(() -> {
            Problem problem = tried(read, scratch, warnings);
            Edition edition = new Edition(
                    hash,
                    id,
                    Words.title(problem),
                    problem.limits().time(),
                    problem.limits().memory(),
                    problem.limits().code().orElse(USUAL_SOURCE_LIMIT),
                    problem.scoring().minimises()
                            ? Scoring.FULL_MARKS
                            : problem.scoring().maxScore(),
                    problem.tests().size(),
                    problem.rules().languages().stream().sorted().toList());
            editions.store(edition, files, problem.folder());
            return edition;
        });
    }

    private List<Editions.File> files(Path folder, Consumer<String> warnings) {
        List<Path> inside = excluded.stream()
                .filter(other -> !Folders.real(folder).startsWith(other))
                .toList();
        List<Editions.File> files = new ArrayList<>();
        for (Path file : Folders.filesUnder(folder)) {
            String name = folder.relativize(file).toString();
            if (!Files.isRegularFile(file) || inside.stream().anyMatch(Folders.real(file)::startsWith)) {
                continue;
            }
            if (Statement.isDisguisedSecret(folder, name)) {
                warnings.accept(file + ": left out, as it is a link to a file that is not for contestants");
            } else {
                Folders.requireFile(file);
                files.add(new Editions.File(name, Editions.hashOf(new Content.Stored(file)), Files.isExecutable(file)));
            }
        }
        return files;
    }

    /** Builds the validators, and derives a time limit where none is stated, once for all workers. */
    private Problem tried(Problem problem, Scratch scratch, Consumer<String> warnings) {
        if (problem.timing().stated() && problem.comparesByDefault()) {
            return problem;
        }
        try (Bench bench = opener.get()) {
            for (Validator validator : problem.validation().programs()) {
                bench.builder().tool(Source.at(validator.path()), problem);
            }
            return TimeLimits.settle(problem, new Grader(bench.builder(), scratch, 1, status -> {}), warnings);
        } catch (JudgeException e) {
            if (!problem.timing().stated()) {
                throw new InputException(
                        problem.folder(), "states no time limit, and none can be derived here: " + e.getMessage());
            }
            warnings.accept(problem.folder() + ": its validator could not be tried here: " + e.getMessage());
            return problem;
        }
    }
}
