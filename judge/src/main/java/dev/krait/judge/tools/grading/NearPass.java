package dev.krait.judge.tools.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.compare.DefaultComparison;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Wrong answers that another comparison would accept.
 *
 * @param option what to add to the command line
 * @param contestants those who would then pass the whole problem
 */
public record NearPass(Problem problem, String option, List<Contestant> contestants) {
    /** Enough of a text to tell whether prompts might be all that is wrong. */
    private static final int MOST_BYTES = 1 << 16;

    /** A comparison in any order holds both texts in memory, so it is not tried on larger ones. */
    private static final int MOST_UNORDERED_BYTES = 4 << 20;

    private record Alternative(String option, ComparisonChoice choice) {
        static Alternative of(ComparisonMode mode) {
            return new Alternative(
                    "--compare " + mode, new ComparisonChoice(Optional.of(mode), Optional.empty(), Optional.empty()));
        }

        static Alternative of(String tolerance) {
            return new Alternative(
                    "--tolerance " + tolerance,
                    new ComparisonChoice(Optional.empty(), Optional.of(new BigDecimal(tolerance)), Optional.empty()));
        }
    }

    /** The mildest first. A contestant is counted under the first that would do. */
    private static List<Alternative> alternatives() {
        return List.of(
                Alternative.of(ComparisonMode.LINES),
                Alternative.of(ComparisonMode.TOKENS),
                new Alternative(
                        "--ignore-prompts",
                        new ComparisonChoice(Optional.empty(), Optional.empty(), Optional.empty(), true)),
                Alternative.of("1e-6"),
                Alternative.of("1e-4"),
                Alternative.of("1e-2"),
                Alternative.of(ComparisonMode.ANY_ORDER),
                Alternative.of(ComparisonMode.ANY_ORDER_DEEP),
                Alternative.of(ComparisonMode.NUMBERS));
    }

    /** Grades again those whose failed tests would pass, since their other tests may not have run. */
    public static List<NearPass> find(Judge judge, Grading grading, Optional<Form> form) {
        List<Result> wrong = grading.best().stream()
                .filter(result ->
                        result.verdict() == Verdict.WA && result.problem().comparesByDefault())
                .collect(Collectors.toCollection(ArrayList::new));
        List<NearPass> found = new ArrayList<>();
        for (Problem problem : wrong.isEmpty() ? List.<Problem>of() : grading.problems()) {
            for (Alternative alternative : alternatives()) {
                List<Submission> hopeful = wrong.stream()
                        .filter(result -> result.problem().name().equals(problem.name()))
                        .flatMap(result -> hopeful(result, alternative.choice()).stream())
                        .toList();
                List<Contestant> passing = judge.grade(hopeful, new Grader.Options(false, form)).stream()
                        .filter(result -> result.verdict() == Verdict.AC)
                        .map(result -> result.submission().contestant())
                        .toList();
                if (!passing.isEmpty()) {
                    found.add(new NearPass(problem, alternative.option(), passing));
                    wrong.removeIf(result -> result.problem().name().equals(problem.name())
                            && passing.contains(result.submission().contestant()));
                }
            }
        }
        return found;
    }

    /** The submission to the problem with another comparison, if that might fix each of its failures. */
    private static Optional<Submission> hopeful(Result result, ComparisonChoice choice) {
        Problem problem = result.problem();
        boolean function = problem.validation().choice().signature().isPresent();
        if (function
                && choice.tolerance().isEmpty()
                && choice.mode().filter(ComparisonMode::ignoresOrder).isEmpty()) {
            return Optional.empty();
        }
        Problem other = problem.withValidation(problem.validation().with(choice));
        Submission own = result.submission();
        return Optional.of(new Submission(own.contestant(), other, own.source(), own.late()))
                .filter(any ->
                        result.tests().stream().allMatch(test -> test.passed() || mightPass(test, problem, other)));
    }

    private static boolean mightPass(TestResult failure, Problem problem, Problem other) {
        TestCase test = failure.test();
        if (failure.verdict() != Verdict.WA
                || problem.isUnitTest(test)
                || !failure.evidence().whole()) {
            return false;
        }
        String answer = start(test.answer());
        Comparison before = problem.validation().comparisonFor(test);
        Comparison after = other.validation().comparisonFor(test);
        long size = Math.max(test.answer().size(), failure.evidence().output().size());
        if (after.mode().ignoresOrder() && size > MOST_UNORDERED_BYTES) {
            return false;
        }
        // A tolerance is no cure for a wrong whole number, and an answer with no number has none to compare.
        if ((!after.absoluteTolerance().equals(before.absoluteTolerance()) && !answer.contains("."))
                || (after.mode() == ComparisonMode.NUMBERS && answer.chars().noneMatch(Character::isDigit))) {
            return false;
        }
        if (DefaultComparison.mismatch(test, failure.evidence().output(), other.validation())
                .isEmpty()) {
            return true;
        }
        // Only another run can show where the prompts are, and one is worth it if the rest looks right.
        boolean changesResult = !problem.ignoresPrompts()
                || after.mode() == ComparisonMode.NUMBERS
                || !after.absoluteTolerance().equals(before.absoluteTolerance());
        String output = start(failure.evidence().output());
        return other.ignoresPrompts()
                && changesResult
                && differsInWords(answer, output)
                && endsAlike(answer, output, after);
    }

    private static boolean differsInWords(String answer, String output) {
        return !answer.replaceAll("[-+.\\d\\s]", "").equalsIgnoreCase(output.replaceAll("[-+.\\d\\s]", ""));
    }

    /** Whether the answer's last word that is no prompt is in the output, or passes for its last. */
    private static boolean endsAlike(String answer, String output, Comparison settings) {
        String result = lastWord(answer);
        return output.toLowerCase(Locale.ROOT).contains(result.toLowerCase(Locale.ROOT))
                || DefaultComparison.mismatch(
                                new Content.Held(result.getBytes(UTF_8)),
                                new Content.Held(lastWord(output).getBytes(UTF_8)),
                                settings)
                        .isEmpty();
    }

    private static String lastWord(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> line.matches(".*[^:?>]"))
                .reduce("", (earlier, later) -> later)
                .replaceFirst(".*[\\s:?>]", "");
    }

    private static String start(Content content) {
        return new String(content.read(0, (int) Math.min(content.size(), MOST_BYTES)), UTF_8);
    }
}
