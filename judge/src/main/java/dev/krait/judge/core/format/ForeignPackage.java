package dev.krait.judge.core.format;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A package for CMS, DMOJ or SIO2. Krait takes its tests and limits, and says what else it declares. */
record ForeignPackage(Kind kind, Path folder, Yaml settings) {
    /** Keys that only name or describe the problem, or list its tests. */
    private static final Set<String> HARMLESS = Set.of(
            "name",
            "title",
            "title_en",
            "title_pl",
            "primary_language",
            "sinol_task_id",
            "n_input",
            "archive",
            "checker",
            "interactive",
            "test_cases");

    /** A judge, with the names of its files as patterns for paths within a package. */
    enum Kind {
        CMS(
                "task.yaml",
                "n_input|time_?limit|timeout|memory_limit|memlimit|token_mode|infile",
                "(in|out)put/.*",
                "check/checker[^/]*|cor/correttore[^/]*",
                "(check|cor)/manager[^/]*",
                "gen/GEN|sol/(grader|stub)\\.\\w+"),
        DMOJ("init.yml", "test_cases|archive|generator", ".*", "", "", ""),
        SIO2(
                "config.yml",
                "sinol_\\w+|title\\w*|time_limits?|memory_limits?|scores",
                "(in|out)/.*",
                "prog/\\w*chk\\.\\w+",
                "prog/\\w*soc\\.\\w+",
                "prog/\\w*(ingen|inwer)\\.\\w+");

        private final String file;
        private final Pattern keys;
        private final String tests;
        private final String checker;
        private final String interactor;
        private final String ignored;

        Kind(String file, String keys, String tests, String checker, String interactor, String ignored) {
            this.file = file;
            this.keys = Pattern.compile("(?m)(?:^|[{,] *)[\"']?(?:" + keys + ")[\"']? *:");
            this.tests = tests;
            this.checker = checker;
            this.interactor = interactor;
            this.ignored = ignored;
        }

        /** The file names are common ones, so a file must also have one of the judge's keys, and SIO2's its folders. */
        static Optional<Kind> of(Path folder) {
            return Stream.of(values())
                    .filter(kind -> kind.keys
                            .matcher(Folders.beginning(folder.resolve(kind.file), 1 << 16))
                            .find())
                    .filter(kind -> kind != SIO2
                            || Stream.of("in", "prog").map(folder::resolve).anyMatch(Files::isDirectory))
                    .findFirst();
        }
    }

    static Optional<ForeignPackage> at(Path folder) {
        return Kind.of(folder).map(kind -> new ForeignPackage(kind, folder, Yaml.read(folder.resolve(kind.file))));
    }

    /** Gives a problem with no tests those of the package, and its limits. */
    Problem read(Problem bare, Overrides overrides, Scratch scratch, Diagnostics diagnostics) {
        check(overrides, diagnostics);
        Problem checked = bare.withValidation(overrides.validation().orElse(Validation.DEFAULT));
        List<TestCase> tests = tests(checked, scratch, diagnostics);
        return withLimits(bare)
                .withGroups(
                        Scoring.PASS_FAIL,
                        Problem.plain(bare.name(), folder, tests).groups());
    }

    /** Refuses a checker or interactor that no option stands in for, and warns of all else that is ignored. */
    private void check(Overrides overrides, Diagnostics diagnostics) {
        Validation given = overrides.validation().orElse(Validation.DEFAULT);
        Optional<String> interactor = declared(kind.interactor, "interactive");
        if (interactor.isPresent() && !given.interactive()) {
            throw refusal("an interactor", interactor.get(), "name a testlib interactor with --interactor");
        }
        Optional<String> checker = declared(kind.checker, "checker").or(() -> declared("", "custom_judge"));
        // DMOJ's own checkers, such as floats and identical, are ways to compare.
        boolean compares = checker.filter(
                        name -> name.matches("checker: (floats\\w*|identical|rstripped|linecount|sorted|unordered)"))
                .isPresent();
        if (checker.isPresent()
                && given.programs().isEmpty()
                && !(compares && overrides.comparison().isStated())) {
            throw refusal(
                    "a checker",
                    checker.get(),
                    "name a testlib checker with --checker" + (compares ? ", or use --compare or --tolerance" : ""));
        }
        List<String> used =
                Stream.concat(timeLimit().stream(), memoryLimit().stream()).toList();
        List<String> ignored = Stream.of(
                        Stream.of("subtasks and points"),
                        settings.entries().keySet().stream()
                                .filter(key -> !HARMLESS.contains(key) && !used.contains(key)),
                        filesLike(kind.ignored).stream())
                .flatMap(names -> names)
                .toList();
        diagnostics.warn(folder.resolve(kind.file) + ": is a package for " + kind + ", read as a plain folder of tests"
                + (used.isEmpty() ? "" : " with its " + String.join(" and ", used)) + "; ignored: "
                + Diagnostics.some(ignored, 30));
    }

    private InputException refusal(String what, String where, String remedy) {
        return new InputException(
                folder.resolve(kind.file),
                "is a package for " + kind + " with " + what + " (" + where
                        + "), without which verdicts would be wrong; " + remedy);
    }

    /** A program, by its file or by its key. DMOJ allows the key in any batch or test too. */
    private Optional<String> declared(String files, String key) {
        return Stream.concat(
                        filesLike(files).stream(),
                        levels(settings)
                                .map(level -> level.get(key))
                                .filter(Yaml::isPresent)
                                .map(place -> place.isMap() ? place.get("name").text("a program") : place.text())
                                .filter(name -> !name.matches("(?i)standard|false"))
                                .map(name -> key + ": " + name))
                .findFirst();
    }

    private static Stream<Yaml> levels(Yaml level) {
        return Stream.concat(
                Stream.of(level),
                Stream.of("test_cases", "batched")
                        .flatMap(key -> level.get(key).items().stream())
                        .filter(Yaml::isMap)
                        .flatMap(ForeignPackage::levels));
    }

    private List<String> filesLike(String pattern) {
        return pattern.isEmpty()
                ? List.of()
                : TestFiles.namesUnder(folder).stream()
                        .filter(name -> name.matches(pattern))
                        .toList();
    }

    private Optional<String> timeLimit() {
        return Stream.of("time_limit", "timeout")
                .filter(key -> settings.get(key).isScalar())
                .findFirst();
    }

    private Optional<String> memoryLimit() {
        return Stream.of("memory_limit", "memlimit")
                .filter(key -> settings.get(key).isScalar())
                .findFirst();
    }

    /** SIO2 counts in milliseconds and KiB, and CMS in seconds and MiB. */
    private Problem withLimits(Problem problem) {
        double second = kind == Kind.SIO2 ? 1000 : 1;
        double mebibyte = kind == Kind.SIO2 ? 1024 : 1;
        Problem timed = timeLimit()
                .map(key -> settings.get(key).number(0.001 * second, ProblemLimits.MOST_SECONDS * second) / second)
                .map(seconds -> problem.withTimeLimit(Quantities.ofSeconds(seconds)))
                .orElse(problem);
        return memoryLimit()
                .map(key -> settings.get(key).number(mebibyte, ProblemLimits.MOST_MIB * mebibyte) / mebibyte)
                .map(size -> timed.withLimits(timed.limits().withMemory((long) (size * Quantities.MIB))))
                .orElse(timed);
    }

    /** DMOJ keeps its tests in an archive. All three judges tell upper from lower case. */
    private List<TestCase> tests(Problem problem, Scratch scratch, Diagnostics diagnostics) {
        boolean needsAnswers = !problem.validation().interactive()
                || !problem.validation().checkers().isEmpty();
        Optional<Path> archive =
                settings.get("archive").optional().map(Yaml::fileName).map(folder::resolve);
        archive.ifPresent(Folders::requireFile);
        Path place = archive.map(new Archives(scratch)::unpack).orElse(folder);
        List<String> all = TestFiles.namesUnder(place);
        List<String> own = all.stream().filter(name -> name.matches(kind.tests)).toList();
        List<String> names = own.isEmpty() ? all : own;
        if (new Pairing(names, needsAnswers).size() == 0) {
            throw new InputException(
                    archive.orElse(folder),
                    "holds no test with its answer; generate them with the tools of " + kind + " first");
        }
        Settings exact = Settings.of(problem).with(Yaml.parse(kind.file, "output_validator_args: [case_sensitive]"));
        TestFiles files = new TestFiles(scratch, diagnostics);
        List<TestCase> tests = new PlainFolder(place, "", names, files, diagnostics).tests(exact, needsAnswers);
        files.warnOfRepairs();
        return tests;
    }
}
