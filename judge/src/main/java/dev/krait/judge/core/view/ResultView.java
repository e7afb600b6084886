package dev.krait.judge.core.view;

import dev.krait.judge.core.compare.Difference;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A result as one audience may see it. A text that is empty is not shown.
 *
 * @param facts such as its language
 * @param log why no test was run
 */
public record ResultView(
        Verdict verdict,
        String score,
        List<String> facts,
        Map<String, Double> groups,
        String notice,
        String log,
        List<Failure> failures,
        Duration timeLimit,
        long memoryLimit,
        List<Test> tests,
        int testsNotRun,
        List<File> sources,
        int filesLeftOut) {
    /** Of a hidden test there is only the verdict. */
    public record Test(String name, Verdict verdict, Optional<Usage> usage, String note) {
        /** Tests are numbered from 1. */
        public static Test hidden(int number, Verdict verdict) {
            return new Test("Hidden test " + number, verdict, Optional.empty(), "");
        }

        /** Of a hidden unit test there is also the name of its method. */
        public static Test hiddenUnitTest(int number, String name, Verdict verdict) {
            String method = Excerpts.line(UnitSuite.methodOf(name));
            return new Test(hidden(number, verdict).name() + ": " + method, verdict, Optional.empty(), "");
        }
    }

    /**
     * A failing test in detail.
     *
     * @param picture a data URI
     * @param texts by heading
     */
    public record Failure(
            String test,
            Verdict verdict,
            String message,
            Optional<Explanation> explanation,
            Optional<Difference> difference,
            Optional<String> picture,
            Map<String, String> texts) {}

    /**
     * A source file.
     *
     * @param marked the number of the line at which the program stopped, or 0
     */
    public record File(String name, List<String> lines, int linesLeftOut, int marked) {}

    public long passed() {
        return tests.stream().filter(test -> test.verdict() == Verdict.AC).count();
    }
}
