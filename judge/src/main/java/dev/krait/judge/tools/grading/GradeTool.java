package dev.krait.judge.tools.grading;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.grade.TestJudge;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.intake.Choices;
import dev.krait.judge.tools.intake.Intake;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Takes problems and submissions from where the user has them to a {@link Grading}.
 *
 * @param libraries folders of code that any program may use
 */
public record GradeTool(Judge judge, Overrides overrides, Grader.Options how, List<Path> libraries) {
    /** One problem, or a folder of them. */
    public List<Problem> readProblems(Path path) {
        List<Problem> problems = judge.finder().all(path).stream()
                .map(location -> judge.read(location, overrides))
                .toList();
        if (problems.size() > 1 && overrides.validation().isPresent()) {
            throw new InputException(path, "holds several problems, and --checker and --interactor go with one");
        }
        return problems;
    }

    /** Each path is a download, a folder or archive of contestants, or one contestant's own folder or file. */
    public Grading grade(List<Problem> read, List<Path> submissions) {
        List<Problem> problems = read.stream().map(judge::prepare).toList();
        Intake intake = new Intake(judge, problems).including(libraries);
        submissions.forEach(intake::add);
        return grade(problems, intake);
    }

    /** For one contestant. A folder of loose files is then all theirs, and not a file for each of many. */
    public Grading gradeOne(List<Problem> read, List<Path> submissions) {
        List<Problem> problems = read.stream().map(judge::prepare).toList();
        Intake intake = new Intake(judge, problems).including(libraries);
        submissions.forEach(intake::addOwn);
        long contestants = intake.submissions().stream()
                .map(Submission::contestant)
                .distinct()
                .count();
        if (contestants != 1) {
            throw new InputException(
                    submissions.get(0), "holds the work of " + contestants + " students, and --gradescope is for one");
        }
        return grade(problems, intake);
    }

    private Grading grade(List<Problem> problems, Intake intake) {
        if (intake.submissions().isEmpty()) {
            judge.warn("no submission was found; the layout is <contestant>/<problem>.<extension>");
        }
        List<Result> results = intake.grade(batch -> judge.grade(batch, how));
        return new Grading(judge.isolation(), problems, results, intake.skipped());
    }

    /** Judges exactly one program, so the grading has one result. */
    public Grading check(ProblemFinder.Location location, Path solution) {
        return check(judge.read(location, overrides), solution, submission -> {});
    }

    /** The listener gets the submission before any test is run. */
    public Grading check(Problem read, Path solution, Consumer<Submission> ready) {
        Intake intake = new Intake(judge, List.of(read)).including(libraries);
        Source source = intake.solution(solution);
        Choices.ofOnly(source).ifPresent(judge::warn);
        Problem problem = judge.prepare(read);
        Submission submission = new Submission(Folders.stem(Folders.name(solution)), problem, source);
        ready.accept(submission);
        return new Grading(
                judge.isolation(), List.of(problem), judge.grade(List.of(submission), how), intake.skipped());
    }

    /** Runs one test by itself. Empty if the problem has no test of that name, or the submission does not build. */
    public Optional<TestResult> runAlone(Submission submission, String name) {
        Problem problem = submission.problem();
        try {
            return problem.tests().stream()
                    .filter(test -> test.name().equals(name))
                    .findFirst()
                    .map(test -> {
                        Program program = judge.builder()
                                .prepare(submission.source(), problem, how.form())
                                .build();
                        return new TestJudge(problem, judge.builder(), program.language()).judge(program, test);
                    });
        } catch (BuildException e) {
            return Optional.empty();
        }
    }
}
