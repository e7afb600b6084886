package dev.krait.judge.core.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.LegacyGroup;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A legacy package's own grader, which gives a group its verdict and score from those of its members. */
public final class CustomGrader {
    /** For a problem that has none. */
    public static final CustomGrader NONE = new CustomGrader(Optional.empty(), ProblemLimits.Allowance.DEFAULT);

    private static final Pattern REPLY =
            Pattern.compile("\\s*(AC|WA|TLE|RTE|MLE|OLE|JE)\\s+(" + Comparison.NUMBER.pattern() + ")\\s*");

    private final Optional<JuryProgram> program;
    private final Limits limits;
    private final Once<Question, LegacyGroup.Grade> replies = new Once<>();

    private record Question(List<String> flags, String members) {}

    private CustomGrader(Optional<JuryProgram> program, ProblemLimits.Allowance allowance) {
        this.program = program;
        this.limits = Limits.of(allowance.time(), allowance.memory(), allowance.output());
    }

    /** Builds the problem's grader. One that does not build is a {@link JudgeException}. */
    public static CustomGrader of(Problem problem, Builder builder) {
        try {
            return new CustomGrader(
                    problem.scoring()
                            .grader()
                            .flatMap(LegacyGrader::custom)
                            .map(path -> builder.tool(Source.at(path), problem)),
                    problem.limits().validation());
        } catch (InputException e) {
            throw new JudgeException("the grader " + e.getMessage());
        }
    }

    /** Where no range states it, the highest score is what the grader gives for passing every test. */
    public static Problem withMaxScore(Problem problem, Builder builder) {
        Scoring scoring = problem.scoring();
        Optional<LegacyGrader> grader =
                scoring.grader().filter(legacy -> legacy.custom().isPresent());
        if (grader.isEmpty()
                || Double.isFinite(scoring.maxScore())
                || scoring.minimises()
                || !problem.comparesByDefault()) {
            return problem;
        }
        try {
            CustomGrader custom = of(problem, builder);
            double most = LegacyGrader.flawless(
                            grader.get().root(), (group, members) -> custom.grade(grader.get(), group, members))
                    .score();
            return problem.withGroups(new Scoring(true, scoring.aggregation(), most, grader), problem.groups());
        } catch (JudgeException e) {
            // Each submission meets the fault again, and reports it as its judge error.
            return problem;
        }
    }

    /** By this grader or the default one, as the group says. A grader that fails is a {@link JudgeException}. */
    LegacyGroup.Grade grade(LegacyGrader usual, LegacyGroup group, List<LegacyGroup.Grade> members) {
        Optional<List<String>> flags = group.rules().customFlags();
        if (flags.isEmpty() || members.stream().anyMatch(member -> member.verdict() == Verdict.JE)) {
            return usual.grade(group, members);
        }
        Question question = new Question(
                flags.get(),
                members.stream()
                        .map(member -> member.verdict().coarse() + " "
                                + BigDecimal.valueOf(member.score()).toPlainString() + "\n")
                        .collect(Collectors.joining()));
        return replies.get(question, () -> ask(question, group));
    }

    private LegacyGroup.Grade ask(Question question, LegacyGroup group) {
        JuryProgram grader = program.orElseThrow();
        Content input = new Content.Held(question.members().getBytes(UTF_8));
        RunResult run = grader.run(new RunRequest(question.flags(), input, FileSet.EMPTY, List.of()), limits);
        String subject = "on " + Path.of("data", group.name()) + ", the grader " + grader.name();
        if (!run.termination().isExit(0)) {
            throw new JudgeException(subject + " " + grader.describe(run));
        }
        Matcher reply = REPLY.matcher(new String(run.output(), UTF_8));
        if (!reply.matches() || Double.isInfinite(Double.parseDouble(reply.group(2)))) {
            throw new JudgeException(subject + " must print a verdict and a score, such as \"AC 25\", but printed \""
                    + Excerpts.log(run.output()) + "\"");
        }
        Verdict verdict = Verdict.valueOf(reply.group(1));
        if (verdict == Verdict.JE) {
            throw new JudgeException(subject + " reported a judge error, and " + grader.describe(run));
        }
        return new LegacyGroup.Grade(verdict, Double.parseDouble(reply.group(2)));
    }
}
