package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileWatch;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.grading.GradeTool;
import dev.krait.judge.tools.report.GradeText;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code check --watch}: one judge checks again and again, so that its sandbox and compilers stay warm. */
final class Watching {
    private final CheckCommand command;
    private final Judge judge;
    private final Console console;
    private final FileWatch files;
    private final Set<Path> sources = new HashSet<>();
    private final Set<String> precompiled = new HashSet<>();
    private Optional<Problem> problem = Optional.empty();
    private Optional<String> failedTest = Optional.empty();

    Watching(CheckCommand command, Judge judge, Console console) {
        this.command = command;
        this.judge = judge;
        this.console = console;
        this.files = new FileWatch(Stream.concat(
                        command.jsonFile().stream(),
                        Stream.of(judge.cacheFolder(), command.shrinking.out).filter(Objects::nonNull))
                .toList());
    }

    /** Only the first check may end the command with an error, such as a mistyped path. Later the user can fix it and save. */
    int run() {
        command.paths().inputs().forEach(files::add);
        check();
        while (true) {
            console.screen().line("Waiting for a change. Ctrl-C ends it.");
            Set<Path> changed = files.awaitChange(console::pause);
            if (changed.isEmpty()) {
                return ExitStatus.INTERRUPTED;
            }
            if (!sources.containsAll(changed)) {
                problem = Optional.empty();
                judge.builder().forgetJuryPrograms();
            }
            console.screen()
                    .line("\n--- " + LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS) + " ---");
            try {
                check();
            } catch (InputException | JudgeException e) {
                console.complain(String.valueOf(e.getMessage()));
            }
        }
    }

    private void check() {
        Problem read = problem.orElseGet(() -> command.read(judge));
        problem = Optional.of(read);
        read.definition().ifPresent(definition -> definition.programs().all().forEach(files::add));
        GradeTool tool = command.judging.tool(judge);
        Result result = command.report(judge, console, tool.check(read, command.solutionPath, submission -> {
            watch(submission.source());
            failedTest
                    .flatMap(name -> tool.runAlone(submission, name))
                    .ifPresent(new GradeText(console.screen())::retried);
        }));
        // A typing slip that stops the build says nothing about the test.
        if (result.verdict() != Verdict.CE) {
            failedTest = result.failure().map(test -> test.test().name());
        }
        if (precompiled.addAll(judge.wantedHeaders())) {
            PrecompileCommand.startBehind(judge.isolation(), precompiled);
        }
    }

    /** With the headers and modules that it takes from elsewhere. */
    private void watch(Source source) {
        Stream.concat(source.files().values().stream(), source.library().values().stream())
                .map(FileWatch::absolute)
                .filter(sources::add)
                .forEach(files::add);
    }
}
