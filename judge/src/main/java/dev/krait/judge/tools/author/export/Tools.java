package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Scripts;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.TestlibAdapter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Puts validators and visualizers where 2025-09 has them, in one of the forms that it allows. */
final class Tools {
    private static final Set<String> NATIVE = Set.of("c", "cpp");
    private static final String DROP_SCORE =
            "[ $status = 42 ] || rm -f \"$3score.txt\" # A rejected output must have no score.";

    private final Problem problem;
    private final Builder builder;
    private final Scripts scripts;
    private final Bundle bundle;
    private final Notes notes;
    private final List<String> scripted = new ArrayList<>();

    Tools(Judge judge, Problem problem, Bundle bundle, Notes notes) {
        this.problem = problem;
        this.builder = judge.builder();
        this.scripts = new Scripts(judge.languages());
        this.bundle = bundle;
        this.notes = notes;
    }

    /** Returns the programs that were given scripts, and that this host should be able to build. */
    List<String> add() {
        addOutputValidator();
        bundle.move(Map.of("input_format_validators", "input_validators"));
        Stream.of("input_validators", "input_format_validators")
                .flatMap(folder -> Folders.list(problem.folder().resolve(folder)).stream())
                .map(Source::at)
                .filter(builder::isProgram)
                .forEach(this::addInputValidator);
        problem.definition().flatMap(file -> file.programs().validator()).ifPresent(path -> {
            bundle.copy(path, "input_validators/" + Folders.name(path));
            addInputValidator(Source.at(path));
        });
        addVisualizer("input_visualizer");
        addVisualizer("output_visualizer");
        return scripted;
    }

    private void addOutputValidator() {
        List<Validator> validators = problem.validation().programs();
        if (validators.size() > 1) {
            throw new InputException(
                    problem.folder().resolve("output_validators"),
                    "having several output validators" + Export.NO_EQUIVALENT);
        }
        bundle.remove("output_validators");
        bundle.remove("output_validator");
        new PortableComparison(problem).program().ifPresent(files -> {
            bundle.put("output_validator", files);
            notes.change("output_validator: does the comparison, which the format's default one cannot");
        });
        for (Validator validator : validators) {
            Source source = Source.at(validator.path());
            if (validator.convention() == Validator.Convention.TESTLIB) {
                addChecker(source);
                continue;
            }
            boolean mayScore = problem.version() == Version.DRAFT
                    && problem.scoring().partial()
                    && problem.scoring().grader().isPresent();
            if (mayScore && !problem.validation().mustScore() && mentions(source, "score.txt")) {
                throw new InputException(
                        validator.path(), "a validator that may or may not give scores" + Export.NO_EQUIVALENT);
            }
            Optional<String> afterwards =
                    Optional.of(DROP_SCORE).filter(line -> problem.validation().mustScore());
            bundle.put(
                    "output_validator",
                    portable(source, "output_validator", afterwards).orElseGet(() -> filesOf(source)));
        }
    }

    /** A testlib checker is called and answers in another way than an output validator, so a script stands between. */
    private void addChecker(Source source) {
        FileSet checker = filesOf(source);
        if (!Scripts.areIn(source)) {
            checker = withScripts(source, "output_validator")
                    .orElseThrow(() ->
                            new InputException(source.place(), "a checker in this language" + Export.NO_EQUIVALENT));
        }
        bundle.put("output_validator", TestlibAdapter.outputValidator(Optional.of(checker), Optional.empty()));
        notes.change("output_validator: runs the checker " + Folders.name(source.place()));
    }

    private static boolean mentions(Source source, String word) {
        return filesOf(source).entries().values().stream()
                .anyMatch(file -> Text.decode(file.bytes()).contains(word));
    }

    private void addInputValidator(Source source) {
        String own = Folders.name(source.place());
        String stem = Folders.stem(own);
        boolean keepsName = Files.isDirectory(source.place())
                || bundle.has("input_validators/" + stem)
                || problem.tests().stream()
                        .anyMatch(test ->
                                test.settings().inputValidatorArguments().containsKey(own));
        String name = "input_validators/" + (keepsName ? own : stem);
        Optional<String> afterwards = Optional.of(TestlibAdapter.VALID_STATUS)
                .filter(line -> source.files().containsKey("testlib.h"));
        portable(source, name, afterwards).ifPresent(files -> {
            bundle.remove("input_validators/" + own);
            bundle.put(name, files);
        });
    }

    /** The format replaces no constants in a visualizer, though Krait does. */
    private void addVisualizer(String name) {
        Path folder = problem.folder().resolve(name);
        if (Files.isDirectory(folder) && builder.isProgram(Source.at(folder))) {
            Source source = Source.at(folder);
            bundle.remove(name);
            bundle.put(
                    name,
                    problem.constants()
                            .apply(portable(source, name, Optional.empty()).orElseGet(() -> filesOf(source))));
        }
    }

    /** Empty for a program that stays as it is. */
    private Optional<FileSet> portable(Source source, String name, Optional<String> afterwards) {
        if (Scripts.areIn(source)) {
            return afterwards.map(line -> wrapped(filesOf(source), name, line));
        }
        Language language = scripts.languageOf(source);
        if (isPromised(language) && afterwards.isEmpty() && isUsualForm(source, language)) {
            return Optional.empty();
        }
        return withScripts(source, name)
                .map(files -> afterwards.map(line -> wrapped(files, name, line)).orElse(files));
    }

    private static boolean isPromised(Language language) {
        return NATIVE.contains(language.id()) || language.id().equals("python3");
    }

    /** Empty for a language that Krait has no scripts for. */
    private Optional<FileSet> withScripts(Source source, String name) {
        Language language = scripts.languageOf(source);
        if (!isPromised(language)) {
            notes.caveat(name + " needs " + language.name() + ", which the format does not promise that a judge has");
        }
        if (!Scripts.canBeWrittenFor(language)) {
            notes.caveat(name + " needs build and run scripts, and Krait has none for " + language.name());
            return Optional.empty();
        }
        notes.change(name + ": has build and run scripts");
        if (builder.toolchains().isInstalled(language)) {
            scripted.add(name);
        }
        return Optional.of(scripts.add(source, problem.limits().validation().memory()));
    }

    private FileSet wrapped(FileSet program, String name, String line) {
        notes.change(name + ": is run by a script. " + line.substring(line.indexOf("# ") + 2));
        return Scripts.wrap(program, line);
    }

    private static boolean isUsualForm(Source source, Language language) {
        Set<String> names = source.files().keySet();
        return NATIVE.contains(language.id())
                || names.stream().filter(language::isSource).count() == 1
                || names.containsAll(List.of("__init__.py", "__main__.py"));
    }

    private static FileSet filesOf(Source source) {
        return FileSet.read(source.files(), ProblemLimits.MOST_CODE);
    }
}
