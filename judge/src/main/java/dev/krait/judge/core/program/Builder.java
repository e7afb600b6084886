package dev.krait.judge.core.program;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Installations;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Builds submissions and a problem's own programs. A {@link BuildException} is the fault of the sources, and is thrown
 * only once the toolchain has been seen to build a correct program; a {@link JudgeException} is the host's.
 */
public final class Builder {
    private final Languages languages;
    private final BuildPlanner planner;
    private final PrecompiledHeaders headers;
    private final Compiler compiler;
    private final Toolchains toolchains;
    private final Once<Source, JuryProgram> juryPrograms = new Once<>();

    public Builder(Sandbox sandbox, Cache cache, Languages languages, Installations installations) {
        this.languages = languages;
        this.planner = new BuildPlanner(languages);
        this.headers = new PrecompiledHeaders(sandbox, cache);
        this.compiler = new Compiler(sandbox, cache, headers);
        this.toolchains = new Toolchains(sandbox, cache, compiler, languages, installations);
    }

    /** A submission's language and form, which are known before it builds. */
    public final class Prepared {
        private final BuildPlan plan;
        private final Problem problem;
        private final Source source;

        private Prepared(BuildPlan plan, Problem problem, Source source) {
            this.plan = plan;
            this.source = source;
            this.problem = problem;
        }

        public Language language() {
            return plan.language();
        }

        public Form form() {
            return plan.form();
        }

        /** Whether it has to be compiled, and would compile far faster with a precompiled header that is not there yet. */
        public boolean awaitsHeader() {
            return PrecompiledHeaders.serves(plan)
                    && compiler.awaitsHeader(
                            toolchains.of(language()),
                            Headers.madeReachable(plan),
                            problem.limits().compilation());
        }

        public Program build() {
            ProblemLimits.Allowance allowance = problem.limits().compilation();
            List<TestRunner> runners = problem.rules().unitTests().isPresent() ? testRunners(allowance) : List.of();
            Program program =
                    problem.type() == ProblemType.UNIT_TESTS ? runners.get(0).program() : compile(plan, allowance);
            return new Program(program, problem.rules().files(), runners);
        }

        private List<TestRunner> testRunners(ProblemLimits.Allowance allowance) {
            UnitSuite suite = problem.rules().unitTests().orElseThrow();
            FileSet files = read(source).mapBytes((name, bytes) -> BuildPlanner.decoded(name, bytes, language()));
            return new UnitTestBuild(
                            suite,
                            language(),
                            new CodeUnderTest(source, files, language(), suite),
                            each -> new Program(
                                    compile(each, allowance), problem.rules().files(), List.of()))
                    .runners();
        }

        /** Builds it with its language's sanitizers. */
        public Program buildSanitized() {
            List<String> options = new ArrayList<>(language().commands().sanitize());
            options.add(Guests.SANITIZED);
            return compile(
                    plan.with(Guests.sanitized(), options), problem.limits().compilation());
        }

        /** What the compiler says, if it finds a variable that is used uninitialised. */
        public Optional<String> uninitialisedLog() {
            try {
                compile(
                        plan.with(FileSet.EMPTY, language().commands().uninitialised()),
                        problem.limits().compilation());
                return Optional.empty();
            } catch (BuildException e) {
                return e.log();
            }
        }
    }

    /** Returns the task of precompiling a language's header. From here on, builds that it would serve wait for it. */
    public Runnable promiseHeader(Language language) {
        return headers.promise(toolchains.of(language));
    }

    /** The ids of the languages whose header is worth precompiling for the next time. */
    public Set<String> wantingHeaders() {
        return headers.wanted();
    }

    /** Whether the source is in a language that has a precompiled header. It reads no file. */
    public boolean mayAwaitHeader(Source source) {
        return languagesOf(source).stream()
                .anyMatch(language -> language.commands().header().isPresent());
    }

    /** From here on, generators, validators and reference solvers are built from their files as they are now. */
    public void forgetJuryPrograms() {
        juryPrograms.clear();
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    /** The package's constants are replaced in its own example submissions, and in no others. */
    public Prepared prepare(Source source, Problem problem, Optional<Form> form) {
        boolean example =
                source.folder().startsWith(Folders.real(problem.folder()).resolve("submissions"));
        boolean takesOutputs = problem.type() == ProblemType.SUBMIT_ANSWER;
        if (takesOutputs && !(example && isProgram(source))) {
            return new Prepared(planner.ofOutputs(source, problem), problem, source);
        }
        Language language = planner.languageOf(source, problem);
        Set<String> allowed = problem.rules().languages();
        if (!takesOutputs
                && !allowed.isEmpty()
                && !allowed.contains(language.id())
                && !allowed.contains(language.base())) {
            throw new BuildException("this problem takes only " + String.join(", ", allowed));
        }
        long most = problem.limits().code().orElse(ProblemLimits.MOST_CODE);
        if (source.size() > most) {
            throw new BuildException("the sources exceed the size limit of " + Quantities.size(most));
        }
        FileSet files = read(source);
        return new Prepared(
                planner.ofSolution(source, example ? problem.constants().apply(files) : files, language, problem, form),
                problem,
                source);
    }

    /** The same source. If it holds several programs, it now says which one {@link #prepare} takes. */
    public Source withChoice(Source source, Problem problem) {
        if (problem.type() == ProblemType.SUBMIT_ANSWER
                || source.files().size() <= 1
                || source.entry().isPresent()
                || source.size() > ProblemLimits.MOST_CODE) {
            return source;
        }
        List<String> starts = source.language()
                .map(languages::find)
                .orElseGet(() -> languages.ofSubmission(source.files().keySet(), problem.name()))
                .filter(language ->
                        problem.rules().includedFor(language.id()).names().isEmpty())
                .map(language -> Project.of(read(source), language).starts(problem))
                .orElse(List.of());
        return starts.size() <= 1
                ? source
                : source.declaring(source.language(), Optional.of(starts.get(0)))
                        .chosenOver(starts.subList(1, starts.size()));
    }

    /** Whether Krait could tell how to build it, as it cannot for a README or a grammar. */
    public boolean isProgram(Source source) {
        return source.hasScript() || !languagesOf(source).isEmpty();
    }

    private List<Language> languagesOf(Source source) {
        return languages.ofFiles(source.files().keySet());
    }

    /** A warning for each language that a problem has files or a rule for, and Krait does not know. */
    public List<String> languageWarnings(Problem problem) {
        SubmissionRules rules = problem.rules();
        return Stream.of(
                        rules.languages(),
                        rules.included().keySet(),
                        rules.drivers().keySet())
                .flatMap(Set::stream)
                .distinct()
                .filter(id -> !id.equals("default") && languages.find(id).isEmpty())
                .map(id -> problem.folder() + ": has files or a rule for \"" + id
                        + "\", which is not the id of a known language")
                .toList();
    }

    /** Why a source cannot even be tried here: its language is unknown or not installed. */
    public Optional<String> lackOfLanguage(Source source) {
        try {
            Language language = planner.languageOf(source, Folders.stem(Folders.name(source.place())));
            return toolchains.isInstalled(language)
                    ? Optional.empty()
                    : Optional.of(language.name() + " is not installed");
        } catch (JudgeException e) {
            return Optional.of(e.getMessage());
        } catch (BuildException e) {
            return languagesOf(source).size() > 1 ? Optional.empty() : Optional.of(e.getMessage());
        }
    }

    /** A generator or validator. One that does not build is an {@link InputException} that names it. */
    public JuryProgram tool(Source source, Problem problem) {
        return juryProgram(source, () -> {
            Language language = planner.languageOf(
                    source.hasScript() ? source.declaring(Optional.of(Languages.SCRIPT), Optional.empty()) : source,
                    Folders.name(source.place()));

            Map<String, Path> includers = new TreeMap<>(source.files());
            includers
                    .keySet()
                    .removeIf(name -> languages
                            .ofCode(name)
                            .filter(found -> found.sources().includes())
                            .isEmpty());
            // The headers that a problem's programs share, such as testlib.h.
            FileSet shared = FileSet.read(
                    new Library(languages, List.of(source.folder(), problem.folder()), List.of()).neededBy(includers),
                    ProblemLimits.MOST_CODE);
            BuildPlan plan = planner.ofTool(source, problem.constants().apply(read(source)), language);
            return compile(plan.with(problem.constants().apply(shared), List.of()), ProblemLimits.Allowance.DEFAULT);
        });
    }

    /** A solution that gives the answers. It is built as a submission is, with the problem's drivers and included files. */
    public JuryProgram reference(Source source, Problem problem) {
        return source.hasScript()
                ? tool(source, problem)
                : juryProgram(source, () -> {
                    Language language = planner.languageOf(source, problem.name());
                    FileSet files = problem.constants().apply(read(source));
                    Program built = compile(
                            planner.ofSolution(source, files, language, problem, Optional.empty()),
                            ProblemLimits.Allowance.DEFAULT);
                    return new Program(built, problem.rules().files(), List.of());
                });
    }

    /** Builds a solution of the judges again, with some of its {@link Program#sources} replaced, or with more files. */
    public Program rebuild(Program program, FileSet changed) {
        return compiler.compile(
                toolchains.of(program.language()), program.planWith(changed), ProblemLimits.Allowance.DEFAULT, true);
    }

    private JuryProgram juryProgram(Source source, Supplier<Program> build) {
        return juryPrograms.get(source, () -> {
            try {
                return new JuryProgram(source.place().toString(), build.get());
            } catch (BuildException e) {
                throw new InputException(source.place(), "does not build:\n" + e.getMessage());
            }
        });
    }

    private static FileSet read(Source source) {
        return FileSet.read(source.library(), ProblemLimits.MOST_CODE)
                .with(FileSet.read(source.files(), ProblemLimits.MOST_CODE));
    }

    /** All the sources are tried first, since which of them the program uses is only a guess. */
    private Program compile(BuildPlan plan, ProblemLimits.Allowance allowance) {
        Toolchain toolchain = toolchains.of(plan.language());
        try {
            return compiler.compile(toolchain, Headers.madeReachable(plan), allowance, true);
        } catch (BuildException e) {
            BuildPlan trimmed = plan.trimmed();
            List<String> left = new ArrayList<>(plan.sources());
            left.removeAll(trimmed.sources());
            if (left.isEmpty()) {
                toolchains.confirm(plan.language());
                throw e;
            }
            try {
                return compile(trimmed, allowance);
            } catch (BuildException again) {
                throw new BuildException(
                        again.getMessage() + "\nNot compiled, as they seem unused or are included by another file: "
                                + Excerpts.line(plan.withOwnNames(String.join(", ", left))),
                        again.log().orElse(null));
            }
        }
    }
}
