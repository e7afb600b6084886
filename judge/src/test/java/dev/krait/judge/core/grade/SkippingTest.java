package dev.krait.judge.core.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.score.CustomGrader;
import dev.krait.judge.core.score.Scorer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SkippingTest {
    private static Problem randomProblem(Random random) {
        List<TestGroup> groups = new ArrayList<>();
        Aggregation top = Aggregation.values()[random.nextInt(3)];
        for (int g = 0; g < 4; g++) {
            String name = g == 0 ? "sample" : "secret/" + g;
            List<TestCase> tests = IntStream.range(0, 1 + random.nextInt(3))
                    .mapToObj(t -> TestCase.of(name + "/" + t, new byte[0], TestSettings.NONE))
                    .toList();
            List<String> required = groups.stream()
                    .filter(group -> random.nextInt(4) == 0)
                    .map(TestGroup::name)
                    .toList();
            groups.add(new TestGroup(
                    name,
                    tests,
                    g == 0 ? Aggregation.PASS_FAIL : Aggregation.values()[random.nextInt(3)],
                    g * 10,
                    required));
        }
        return Problem.plain("p", Path.of("p"), List.of())
                .withGroups(random.nextInt(4) == 0 ? Scoring.PASS_FAIL : new Scoring(true, top, 100), groups);
    }

    @Property(seed = "2", tries = 2000)
    void skippingChangesNeitherScoreNorVerdictAndIgnoresTestsRunAhead(@ForAll long seed) {
        Random random = new Random(seed);
        Problem problem = randomProblem(random);
        List<TestResult> all = new ArrayList<>();

        List<TestResult> counted = new ArrayList<>();
        Scorer inOrder = Scorer.of(problem, CustomGrader.NONE);
        Scorer ahead = Scorer.of(problem, CustomGrader.NONE);
        for (TestGroup group : problem.groups()) {
            for (TestCase test : group.tests()) {
                Verdict verdict = List.of(
                                Verdict.WA, Verdict.TLE, Verdict.AC, Verdict.AC, Verdict.AC, Verdict.AC, Verdict.AC)
                        .get(random.nextInt(7));
                TestResult result = new TestResult(
                        test,
                        verdict,
                        Usage.NOTHING,
                        Optional.empty(),
                        "",
                        verdict == Verdict.AC ? 1 : 0,
                        Evidence.NONE);
                boolean matters = inOrder.matters(test);
                if (matters) {
                    counted.add(result);
                }
                (matters ? List.of(inOrder, ahead) : List.of(ahead)).forEach(scorer -> scorer.add(result));
                all.add(result);
            }
        }
        Submission submission = new Submission(
                "ada", problem, new Source(Path.of("a.c"), Map.of(), Optional.empty(), Optional.empty()));
        Result full = Result.of(submission, Optional.empty(), Optional.empty(), all, CustomGrader.NONE);
        Result brief = Result.of(submission, Optional.empty(), Optional.empty(), counted, CustomGrader.NONE);
        assertThat(brief.score()).isEqualTo(full.score());
        assertThat(brief.verdict()).isEqualTo(full.verdict());
        assertThat(all.stream().filter(result -> ahead.matters(result.test()))).containsExactlyElementsOf(counted);
    }
}
