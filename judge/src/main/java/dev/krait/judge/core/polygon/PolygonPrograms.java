package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.program.Library;
import dev.krait.judge.core.program.Scripts;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.TestlibAdapter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries over a Polygon package's checker, interactor, validators, solutions and resources. */
final class PolygonPrograms {
    private static final Pattern GIVES_POINTS = Pattern.compile("\\b(?:quitp|_pc)\\s*\\(");
    /** The folders of {@code submissions/}, by the tags that Polygon gives solutions. */
    private static final Map<String, String> FOLDERS = Map.of(
            "main", "accepted",
            "accepted", "accepted",
            "wrong-answer", "wrong_answer",
            "presentation-error", "wrong_answer",
            "time-limit-exceeded", "time_limit_exceeded",
            "memory-limit-exceeded", "run_time_error",
            "time-limit-exceeded-or-memory-limit-exceeded", "brute_force",
            "time-limit-exceeded-or-accepted", "accepted_or_slow",
            "rejected", "rejected");
    /** Krait's ids, by how the names of Polygon's types begin. */
    private static final Map<String, String> LANGUAGES = Map.of(
            "cpp", "cpp", "c.", "c", "java", "java", "python", "python3", "kotlin", "kotlin", "rust", "rust", "go",
            "go");

    private final Xml problem;
    private final Languages languages;
    private final ConvertedPackage target;
    /** The resources that Polygon compiles into every solution, such as a grader. */
    private final List<Xml> graders;

    PolygonPrograms(Xml problem, Languages languages, ConvertedPackage target) {
        this.problem = problem;
        this.languages = languages;
        this.target = target;
        this.graders = problem.all("files/resources/file").stream()
                .filter(file -> file.all("assets/asset").stream()
                        .anyMatch(asset -> asset.get("name").equals("solution")))
                .toList();
    }

    boolean isInteractive() {
        return problem.first("assets/interactor").isPresent();
    }

    /** Only the sources tell whether the checker or the interactor may give part of a test's points. */
    boolean givesPartialPoints() {
        return Stream.of("assets/checker/source", "assets/interactor/source")
                .flatMap(path -> problem.all(path).stream())
                .anyMatch(source -> GIVES_POINTS
                        .matcher(languages
                                .ofHeaders()
                                .syntax()
                                .code(Text.decode(Folders.read(source.path(), ProblemLimits.MOST_CODE))))
                        .find());
    }

    /** A program with the headers and modules that it uses from beside it, or from {@code files/}. */
    Source sourceOf(Xml source) {
        Path path = source.path();
        String name = Folders.name(path);
        Map<String, Path> files = new TreeMap<>();
        new Library(languages, List.of(problem.resolve("files"), path.resolveSibling("")), List.of())
                .neededBy(Map.of(name, path))
                .forEach((used, file) -> files.put(used, source.resolve(file.toString())));
        graders.forEach(grader -> files.remove(Folders.name(grader.path())));
        files.put(name, path);
        return new Source(path, files, languageOf(source), Optional.of(name));
    }

    /** Only the Pythons cannot be told apart by their extension. */
    private static Optional<String> languageOf(Xml source) {
        String type = source.get("type");
        return type.matches("python\\.(?:pypy)?2.*")
                ? Optional.of("python2")
                : Optional.of("pypy3").filter(id -> type.startsWith("python.pypy"));
    }

    void writeValidators() {
        Optional<FileSet> checker = problem.first("assets/checker").map(this::withScripts);
        Optional<FileSet> interactor = problem.first("assets/interactor").map(this::withScripts);
        if (checker.or(() -> interactor).isEmpty()) {
            target.lose("there is no checker, so outputs are compared token by token");
        } else {
            target.putProgram("output_validator", TestlibAdapter.outputValidator(checker, interactor));
        }
        List<Xml> validators = Stream.of("assets/validators/validator", "assets/validator")
                .flatMap(path -> problem.all(path).stream())
                .toList();
        for (Xml validator : validators) {
            try {
                String name = ConvertedPackage.legalName(
                        Folders.stem(Folders.name(validator.required("source").path())));
                target.putProgram(
                        "input_validators/" + name, Scripts.wrap(withScripts(validator), TestlibAdapter.VALID_STATUS));
            } catch (InputException e) {
                target.lose("a validator, since " + e.getMessage());
            }
        }
        if (!Files.exists(target.folder().resolve("input_validators"))) {
            target.put(
                    "input_validators/accept_all.py",
                    "# The Polygon package had no validator to carry over.\nraise SystemExit(42)\n");
            target.lose(
                    "there is no validator, so input_validators/accept_all.py, which the format needs, checks nothing");
        }
    }

    private FileSet withScripts(Xml asset) {
        Xml element = asset.required("source");
        Source source = sourceOf(element);
        boolean python2 = source.language().filter("python2"::equals).isPresent();
        if (python2
                || languages
                        .ofFile(element.get("path"))
                        .filter(Scripts::canBeWrittenFor)
                        .isEmpty()) {
            throw new InputException(
                    source.place(),
                    "is in " + element.get("type")
                            + ", which Krait cannot build for a package; port it to C++ or Python 3");
        }
        return new Scripts(languages)
                .add(source.declaring(Optional.empty(), source.entry()), ProblemLimits.Allowance.DEFAULT.memory());
    }

    /** Returns the main solution as it has been written. */
    Optional<Source> writeSolutions(boolean scored) {
        Map<String, Object> rules = new TreeMap<>();
        Optional<Source> main = Optional.empty();
        for (Xml solution : problem.all("assets/solutions/solution")) {
            Xml element = solution.required("source");
            String folder = FOLDERS.get(solution.get("tag"));
            if (folder == null || !Files.isRegularFile(element.resolve(element.get("path")))) {
                target.lose(element.get("path")
                        + (folder == null
                                ? ", as the format has no expectation like its tag " + solution.get("tag")
                                : ", as the file is missing"));
                continue;
            }
            Source written = writeSolution(sourceOf(element), folder, rules);
            if (solution.get("tag").equals("main")) {
                main = Optional.of(written);
            }
            if (folder.equals("accepted_or_slow")) {
                rules.put(folder, Map.of("permitted", List.of("AC", "TLE")));
            } else if (folder.matches("wrong_answer|rejected") && scored && givesPartialPoints()) {
                rules.put(folder, Map.of("required", List.of("AC", "WA", "TLE", "RTE")));
                target.lose("that the solutions in " + folder
                        + " must fail a test, as part of its points is a pass in this format");
            }
        }
        target.putYaml("submissions/submissions.yaml", rules);
        return main;
    }

    private Source writeSolution(Source source, String folder, Map<String, Object> rules) {
        String entry = source.entry().orElseThrow();
        boolean lone = source.files().size() == 1;
        String name = folder + "/" + ConvertedPackage.legalName(lone ? entry : entry.replace('.', '_'));
        FileSet files = FileSet.read(source.files(), ProblemLimits.MOST_CODE);
        target.putProgram("submissions", files.mapNames(file -> lone ? name : name + "/" + file));
        Map<String, String> stated = new TreeMap<>();
        source.language().ifPresent(id -> stated.put("language", id));
        if (!lone && entry.endsWith(".py")) {
            stated.put("entrypoint", entry);
        }
        if (!stated.isEmpty()) {
            rules.put(name, stated);
        }
        return Source.at(target.folder().resolve("submissions/" + name))
                .declaring(source.language(), Optional.ofNullable(stated.get("entrypoint")));
    }

    /** The files that go into solutions, and those that contestants download. */
    void writeResources() {
        for (Xml grader : graders) {
            List<String> ids = Stream.of(grader.get("for-types").split("[;,\\s]+"))
                    .flatMap(type -> LANGUAGES.keySet().stream()
                            .filter(start -> type.startsWith(start) && !type.startsWith("javascript"))
                            .map(LANGUAGES::get))
                    .toList();
            for (String id : ids) {
                boolean starts = id.equals("python3") && grader.get("main").equals("true");
                target.putProgram(
                        "include/" + id,
                        FileSet.read(grader.path(), ProblemLimits.MOST_CODE)
                                .mapNames(name -> starts ? "main.py" : name));
            }
            if (ids.isEmpty()) {
                target.lose(grader.get("path") + ", a resource for solutions in " + grader.get("for-types")
                        + ", which Krait does not know");
            }
        }
        for (Xml attachment : problem.all("files/attachments/file")) {
            target.put(
                    "attachments/" + ConvertedPackage.legalName(Folders.name(attachment.path())),
                    new Content.Stored(attachment.path()));
        }
    }
}
