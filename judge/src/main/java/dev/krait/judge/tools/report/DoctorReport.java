package dev.krait.judge.tools.report;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Toolchain;
import dev.krait.judge.core.program.Toolchains;
import dev.krait.judge.core.sandbox.Isolation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@code doctor} found, for a person and as JSON. */
public record DoctorReport(
        Isolation isolation, Optional<String> fallback, List<Finding> languages, Optional<String> pytest) {

    public enum Status {
        OK,
        MISSING,
        BROKEN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The message says how to fix what is not in order. */
    public record Finding(Language language, Status status, Optional<Toolchain> toolchain, String message) {}

    /** Builds and runs a small program in each language. */
    public static DoctorReport examine(Judge judge) {
        Toolchains toolchains = judge.builder().toolchains();
        List<Finding> languages = Parallel.map(judge.jobs(), judge.languages().all(), language -> {
            judge.progress().update(() -> "trying " + language.name());
            return examine(toolchains, language);
        });
        return new DoctorReport(
                judge.isolation(),
                judge.sandbox().fallback(),
                languages,
                python(languages).flatMap(toolchains::pytestOf));
    }

    private static Optional<Toolchain> python(List<Finding> languages) {
        return languages.stream()
                .filter(found -> found.language().id().equals(UnitSuite.Framework.PYTEST.language()))
                .flatMap(found -> found.toolchain().stream())
                .findFirst();
    }

    private String aboutPytest() {
        String python = python(languages)
                .map(found -> found.installation().tool().toString())
                .orElse("python3");
        return pytest.map(version -> "pytest " + version + " is installed.")
                .orElse("pytest is missing. To install it, run " + python
                        + " -m pip install pytest (for the Python of Debian and Ubuntu, apt install python3-pytest).");
    }

    private static Finding examine(Toolchains toolchains, Language language) {
        try {
            return new Finding(language, Status.OK, Optional.of(toolchains.confirm(language)), "");
        } catch (JudgeException e) {
            return new Finding(
                    language,
                    toolchains.isInstalled(language) ? Status.BROKEN : Status.MISSING,
                    Optional.empty(),
                    e.getMessage());
        }
    }

    public void print(Screen screen) {
        screen.line("Isolation: " + isolation + ", proven by a real run");
        fallback.ifPresent(reason -> screen.line(
                "  A stronger mode is not available (" + reason + "); docs/sandbox.md says how to allow it."));
        screen.line("");
        screen.table(languages.stream()
                .map(found -> List.of(
                        found.language().name(),
                        Screen.paint(
                                found.status() == Status.OK ? Verdict.AC : Verdict.JE,
                                found.status().toString()),
                        found.toolchain()
                                .map(toolchain ->
                                        toolchain.installation().tool().toString())
                                .orElse(""),
                        found.toolchain().map(Toolchain::version).orElse("")))
                .toList());
        languages.stream()
                .filter(found -> found.status() != Status.OK)
                .forEach(found -> screen.line("\n" + found.message()));
        screen.line("\nFor unit tests, JUnit and unittest are built in. " + aboutPytest());
    }

    public Json json() {
        return Json.report(isolation)
                .with("fallback", fallback)
                .with("pytest", pytest)
                .with(
                        "languages",
                        languages.stream()
                                .map(found -> new Json()
                                        .with("id", found.language().id())
                                        .with("name", found.language().name())
                                        .with("status", found.status())
                                        .with(
                                                "tool",
                                                found.toolchain()
                                                        .map(toolchain -> toolchain
                                                                .installation()
                                                                .tool()))
                                        .with("version", found.toolchain().map(Toolchain::version))
                                        .with("message", found.message()))
                                .toList());
    }
}
