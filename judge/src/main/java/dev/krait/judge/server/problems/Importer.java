package dev.krait.judge.server.problems;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.JudgingKeys;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.TestMaker;
import dev.krait.judge.core.grade.TimeLimits;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.score.CustomGrader;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.statement.Statement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks problems and stores them as versions. Until they are published, nothing that anyone sees has changed. */
public final class Importer {
    private static final long USUAL_SOURCE_LIMIT = 128 * Quantities.KIB;
    private static final long MAX_OUTPUT_BYTES = 64 * Quantities.MIB;
    private static final int LONGEST_ID = 36;

    private final ProblemVersions versions;
    private final Judge parent;
    private final List<Path> excluded;

    /** Excluded paths, such as the server's own data, are not imported even if they are inside a problem. */
    public Importer(Database database, Judge parent, List<Path> excluded) {
        this.versions = new ProblemVersions(database);
        this.parent = parent;
        this.excluded = excluded.stream().map(Folders::real).toList();
    }

    /**
     * All are read before any is stored. One that is stored already costs only the reading.
     *
     * @param perTest a problem with no scores of its own gives equal points for each test
     */
    public List<ProblemVersion> store(
            List<ProblemFinder.Location> locations, boolean perTest, Consumer<String> warnings) {
        try (Judge judge = parent.forkSerial(warnings)) {
            return store(locations, perTest, judge);
        }
    }

    private List<ProblemVersion> store(List<ProblemFinder.Location> locations, boolean perTest, Judge judge) {
        try {
            Map<String, Problem> problems = new LinkedHashMap<>();
            for (ProblemFinder.Location found : locations) {
                ProblemFinder.Location location = judge.readable(found);
                String id = idOf(location.name());
                if (problems.put(id, read(location, judge)) != null) {
                    throw new InputException(location.folder(), "a second problem named " + id);
                }
            }
            return problems.entrySet().stream()
                    .map(named -> store(named.getKey(), named.getValue(), perTest, judge))
                    .toList();
        } catch (InputException e) {
            throw new InputException(judge.shown(String.valueOf(e.getMessage())));
        }
    }

    /** As an archive is read, since only the problem's own files will be stored. */
    private static Problem read(ProblemFinder.Location location, Judge judge) {
        Problem problem = judge.reader().read(new ProblemFinder.Location(location.name(), location.folder(), true));
        problem.definition().ifPresent(definition -> JudgingKeys.checkLanguages(definition, judge.languages()));
        for (Path program :
                problem.definition().map(known -> known.programs().all()).orElse(List.of())) {
            if (Statement.isPublic(problem.folder(), program)) {
                throw new InputException(
                        program, "is one of the jury's programs, and lies where contestants may download it");
            }
        }
        return problem;
    }

    /** The name itself, if the Contest API allows it as an id. Otherwise its hash keeps it apart from others. */
    public static String idOf(String name) {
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

    private ProblemVersion store(String id, Problem read, boolean perTest, Judge judge) {
        List<ProblemVersions.File> files = files(read.folder(), judge::warn);
        // DOMjudge keeps the time limit in a hidden file, which is not among the files.
        Digest digest = new Digest()
                .add(id)
                .add(read.timing().stated() ? read.limits().time().toString() : "");
        files.forEach(file -> digest.add(List.of(file.name(), file.hash(), file.executable() ? "x" : "-")));
        boolean rescored = perTest && !read.scoring().partial();
        String hash = (rescored ? digest.add("per-test") : digest).hex();
        return versions.find(hash).orElseGet(() -> {
            Problem problem = rescored ? tryOut(read, judge).scoredPerTest() : tryOut(read, judge);
            double maxScore = problem.scoring().minimises()
                    ? Scoring.FULL_MARKS
                    : problem.scoring().maxScore();
            ProblemVersion version = new ProblemVersion(
                    hash,
                    id,
                    Statement.titleOf(problem),
                    problem.limits().time(),
                    problem.limits().memory(),
                    sourceLimit(problem),
                    Optional.of(maxScore).filter(Double::isFinite),
                    problem.tests().size(),
                    problem.rules().languages().stream().sorted().toList(),
                    rescored);
            Map<ProblemVersions.File, Path> places = new LinkedHashMap<>();
            files.forEach(file -> places.put(file, problem.folder().resolve(file.name())));
            problem.definition().flatMap(Definition::made).ifPresent(made -> addMade(made.folder(), places));
            versions.store(version, places);
            return version;
        });
    }

    private static long sourceLimit(Problem problem) {
        return problem.type() == ProblemType.SUBMIT_ANSWER
                ? Math.min(
                        MAX_OUTPUT_BYTES,
                        problem.limits().output() * problem.tests().size())
                : problem.limits().code().orElse(USUAL_SOURCE_LIMIT);
    }

    /** Generated tests are stored, so that every worker has the same. They are no part of the version's hash. */
    private static void addMade(Path folder, Map<ProblemVersions.File, Path> places) {
        for (Path file : Folders.filesUnder(folder)) {
            String name = TestMaker.STORED + "/" + folder.relativize(file);
            places.put(new ProblemVersions.File(name, ProblemVersions.hashOf(new Content.Stored(file)), false), file);
        }
    }

    private List<ProblemVersions.File> files(Path folder, Consumer<String> warnings) {
        List<Path> inside = excluded.stream()
                .filter(other -> !Folders.real(folder).startsWith(other))
                .toList();
        List<ProblemVersions.File> files = new ArrayList<>();
        for (Path file : Folders.filesUnder(folder)) {
            String name = folder.relativize(file).toString();
            if (!Files.isRegularFile(file) || inside.stream().anyMatch(Folders.real(file)::startsWith)) {
                continue;
            }
            if (Statement.isDisguisedSecret(folder, name)) {
                warnings.accept(file + ": left out, as it is a link to a file that is not for contestants");
            } else {
                Folders.requireFile(file);
                files.add(new ProblemVersions.File(
                        name, ProblemVersions.hashOf(new Content.Stored(file)), Files.isExecutable(file)));
            }
        }
        return files;
    }

    /** Builds the validators, and derives a time limit where none is stated, once for all workers. */
    private static Problem tryOut(Problem problem, Judge judge) {
        if (problem.timing().stated()
                && problem.comparesByDefault()
                && problem.scoring().grader().flatMap(LegacyGrader::custom).isEmpty()) {
            return problem;
        }
        try {
            for (Validator validator : problem.validation().programs()) {
                judge.builder().tool(Source.at(validator.path()), problem);
            }
            return TimeLimits.settle(CustomGrader.withMaxScore(problem, judge.builder()), judge.grader(), judge::warn);
        } catch (JudgeException e) {
            if (!problem.timing().stated()) {
                throw new InputException(
                        problem.folder(), "states no time limit, and none can be derived here: " + e.getMessage());
            }
            judge.warn(problem.folder() + ": its validator could not be tried here: " + e.getMessage());
            return problem;
        }
    }

    /** A version that was stored, whether or not it has been published. */
    public ProblemVersion stored(String hash) {
        return versions.find(hash).orElseThrow(() -> Refusal.notFound("version of a problem"));
    }

    /** Writes the files that a version was imported from into a folder. */
    public void unpack(ProblemVersion version, Path folder) {
        versions.unpack(version.hash(), folder);
        Folders.delete(folder.resolve(TestMaker.STORED));
    }
}
