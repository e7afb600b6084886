package dev.krait.judge.program;

import dev.krait.judge.files.Cache;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Once;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.language.Installations;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.problem.SubmissionRules;
import dev.krait.judge.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Builds submissions and a problem's own programs. A {@link BuildException} is the fault of the sources, and is thrown
 * only once the toolchain has been seen to build a correct program; a {@link JudgeException} is the host's.
 */
public final class Builder {
    private final Languages languages;
    private final Drafts drafts;
    private final Compiler compiler;
    private final Toolchains toolchains;
    private final Once<Source, JuryProgram> juryPrograms = new Once<>();

    public Builder(Sandbox sandbox, Cache cache, Languages languages, Installations installations) {
        this.languages = languages;
        this.drafts = new Drafts(languages);
        this.compiler = new Compiler(sandbox, cache);
        this.toolchains = new Toolchains(sandbox, cache, compiler, languages, installations);
    }

    /** A submission's language and form, which are known before it builds. */
    public final class Prepared {
        private final Draft draft;
        private final Problem problem;

        private Prepared(Draft draft, Problem problem) {
            this.draft = draft;
            this.problem = problem;
        }

        public Language language() {
            return draft.language();
        }

        public Form form() {
            return draft.form();
        }

        /** Whether it has to be compiled, and would be far sooner with a precompiled header that is not there yet. */
        public boolean awaitsHeader() {
            return PrecompiledHeaders.serves(draft)
                    && compiler.awaitsHeader(
                            toolchains.of(language()), draft, problem.limits().compilation());
        }

        public Program build() {
            return compile(draft, problem.limits().compilation());
        }
    }

    /** Returns the task of precompiling a language's header. From here on, builds that it would serve wait for it. */
    public Runnable promiseHeader(Language language) {
        return compiler.headers().promise(toolchains.of(language));
    }

    /** The ids of the languages whose header is worth precompiling for the next time. */
    public Set<String> wantingHeaders() {
        return compiler.wantingHeaders();
    }

    /** A first look, which reads no file. */
    public boolean mayAwaitHeader(Source source) {
        return source.files().keySet().stream()
                .flatMap(name -> languages.ofFile(name).stream())
                .anyMatch(language -> language.commands().header().isPresent());
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    /** The package's constants are replaced in its own example submissions, and in no others. */
    public Prepared prepare(Source source, Problem problem, Optional<Form> form) {
        Language language = drafts.languageOf(source, problem.name());
        Set<String> allowed = problem.rules().languages();
        if (!allowed.isEmpty() && !allowed.contains(language.id())) {
            throw new BuildException("this problem takes only " + String.join(", ", allowed));
        }
        long most = problem.limits().code().orElse(ProblemLimits.MOST_CODE);
        if (source.size() > most) {
            throw new BuildException("the sources pass the size limit of " + Quantities.size(most));
        }
        FileSet files = FileSet.read(source.files(), ProblemLimits.MOST_CODE);
        boolean example = Folders.real(source.place().toAbsolutePath().resolveSibling("."))
                .startsWith(Folders.real(problem.folder()).resolve("submissions"));
        return new Prepared(
                drafts.arrange(
                        source,
                        example ? problem.constants().apply(files) : files,
                        language,
                        problem.name(),
                        problem.rules(),
                        form),
                problem);
    }

    /** Whether Krait could tell how to build it, as it cannot for a README or a grammar. */
    public boolean isProgram(Source source) {
        return hasScript(source)
                || source.files().keySet().stream()
                        .anyMatch(name -> languages.ofFile(name).isPresent());
    }

    /** A warning for each language that a problem has files or a rule for, and Krait does not know. */
    public List<String> remarksOnLanguages(Problem problem) {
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
            Language language = drafts.languageOf(source, Folders.stem(Folders.name(source.place())));
            return toolchains.isInstalled(language)
                    ? Optional.empty()
                    : Optional.of(language.name() + " is not installed");
        } catch (JudgeException e) {
            return Optional.of(e.getMessage());
        } catch (BuildException e) {
            long present = source.files().keySet().stream()
                    .flatMap(name -> languages.ofFile(name).stream())
                    .distinct()
                    .count();
            return present > 1 ? Optional.empty() : Optional.of(e.getMessage());
        }
    }

    /** A generator or validator. One that does not build is an {@link InputException} that names it. */
    public JuryProgram tool(Source source, Problem problem) {
        return juryProgram(source, () -> {
            Language language = drafts.languageOf(
                    hasScript(source) ? source.declaring(Optional.of(Languages.SCRIPT), Optional.empty()) : source,
                    Folders.name(source.place()));
            FileSet files = problem.constants().apply(FileSet.read(source.files(), ProblemLimits.MOST_CODE));
            Path beside = Folders.real(source.place().toAbsolutePath().resolveSibling("."));
            FileSet headers = Headers.missingFrom(files, List.of(beside, problem.folder()));
            Draft draft = drafts.arrange(
                    source, files, language, Folders.name(source.place()), SubmissionRules.NONE, Optional.empty());
            // With the folder on the include path, they are found in angle brackets too.
            boolean bracketed = Set.of("c", "cpp").contains(language.id())
                    && (files.has("testlib.h") || !headers.names().isEmpty());
            return compile(
                    draft.with(problem.constants().apply(headers), bracketed ? List.of("-I.") : List.of()),
                    ProblemLimits.Allowance.DEFAULT);
        });
    }

    /** A solution that gives the answers. It is built as a submission is, with the problem's drivers and included files. */
    public JuryProgram reference(Source source, Problem problem) {
        return hasScript(source)
                ? tool(source, problem)
                : juryProgram(source, () -> {
                    Language language = drafts.languageOf(source, problem.name());
                    FileSet files = problem.constants().apply(FileSet.read(source.files(), ProblemLimits.MOST_CODE));
                    return compile(
                            drafts.arrange(source, files, language, problem.name(), problem.rules(), Optional.empty()),
                            ProblemLimits.Allowance.DEFAULT);
                });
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

    private static boolean hasScript(Source source) {
        return source.files().containsKey("build") || source.files().containsKey("run");
    }

    private Program compile(Draft draft, ProblemLimits.Allowance allowance) {
        Toolchain toolchain = toolchains.of(draft.language());
        try {
            return compiler.compile(toolchain, draft, allowance, true);
        } catch (BuildException e) {
            toolchains.confirm(draft.language());
            throw e;
        }
    }
}
