package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.SubmissionRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Arranges a source's files for its compiler: finds the language, the form and the entry point. */
final class BuildPlanner {
    private static final String SUBMISSION = "{{submission}}";

    private static final String PYTHON_2_ID = "python2";
    private static final Pattern PYTHON_2 = Pattern.compile("#!.*python2\\b");
    private static final Pattern UTF_8_NAME = Pattern.compile("(?i)\\s*utf[-_]?8");

    private final Languages languages;

    BuildPlanner(Languages languages) {
        this.languages = languages;
    }

    Language languageOf(Source source, String problem) {
        if (source.refusal().isPresent()) {
            throw source.refusal().get();
        }
        if (source.language().isPresent()) {
            String id = source.language().get();
            return languages
                    .find(id)
                    .orElseThrow(() -> new JudgeException(
                            "the language \"" + id + "\" is not known; docs/languages.md says how to add it"));
        }
        Optional<Language> detected = source.entry()
                .filter(source.files()::containsKey)
                .flatMap(languages::ofFile)
                .or(() -> languages.ofSubmission(source.files().keySet(), problem));
        if (detected.isPresent()) {
            return detected.get().id().equals("python3") ? python2(source).orElse(detected.get()) : detected.get();
        }
        List<Language> present = languages.ofFiles(source.files().keySet());
        if (present.isEmpty()) {
            throw new BuildException(languages.noSource());
        }
        throw new BuildException("sources in several languages: "
                + present.stream().map(Language::name).collect(Collectors.joining(", ")));
    }

    /** Where the source states none, the preferred language or an allowed one takes the place of another with its extension. */
    Language languageOf(Source source, Problem problem) {
        Language usual = languageOf(source, problem.name());
        Set<String> allowed = problem.rules().languages();
        return Stream.concat(
                        problem.rules().preferred().stream(),
                        allowed.contains(usual.id()) ? Stream.empty() : allowed.stream())
                .flatMap(id -> languages.find(id).stream())
                .filter(other -> source.language().isEmpty()
                        && !usual.id().equals(PYTHON_2_ID)
                        && other.sharesExtensionWith(usual))
                .findFirst()
                .orElse(usual);
    }

    /** The two Pythons share an extension, and only a first line such as "#!/usr/bin/python2" tells them apart. */
    private Optional<Language> python2(Source source) {
        return source.files().entrySet().stream()
                .filter(file -> Folders.extension(file.getKey()).equalsIgnoreCase("py")
                        && PYTHON_2.matcher(Folders.beginning(file.getValue(), 256))
                                .lookingAt())
                .findFirst()
                .map(
                        file -> languages
                                .findFor(PYTHON_2_ID, "py")
                                .orElseThrow(
                                        () -> new BuildException(
                                                "the first line of " + Excerpts.line(file.getKey())
                                                        + " asks for Python 2, which is not a known language; docs/languages.md says how to add it as python2")));
    }

    /** A validator or generator. */
    BuildPlan ofTool(Source source, FileSet read, Language language) {
        String name = Folders.name(source.place());
        List<String> usual = language.sources().entries();
        BuildPlan plan = arrange(source, read, language, SubmissionRules.NONE, Optional.empty(), project -> {
            if (!usual.isEmpty()
                    && (project.isAmbiguous(name) || project.starts(name).isEmpty())) {
                throw new BuildException("it is not clear which file to start; name it " + String.join(" or ", usual));
            }
            return project.starts(name);
        });
        // Leaving out one of the problem's files on a guess could change verdicts.
        return plan.withRoots(plan.sources());
    }

    /** A submission, or a solution of the judges. */
    BuildPlan ofSolution(Source source, FileSet read, Language language, Problem given, Optional<Form> form) {
        Problem problem = given.withRules(given.rules().forVariant(language.id(), language.base()));
        BuildPlan plan = arrange(source, read, language, problem.rules(), form, project -> project.starts(problem));
        return DataFiles.madeReachable(plan.with(unpackedJars(problem, language), List.of()), source);
    }

    /** A submission to a submit-answer problem. */
    BuildPlan ofOutputs(Source source, Problem problem) {
        if (source.refusal().isPresent()) {
            throw source.refusal().get();
        }
        Language language = languages.find(SubmissionRules.OUTPUTS).orElseThrow();
        FileSet outputs = new OutputFiles(problem).arrange(source);
        return new BuildPlan(language, Form.PROGRAM, outputs, List.of(), List.of(), "", List.of(), Map.of());
    }

    /** What the problem's own jars hold. It goes among the compiled classes, as drivers expect a class path of one folder. */
    private static FileSet unpackedJars(Problem problem, Language language) {
        Driver driver = problem.rules().drivers().get(language.id());
        FileSet given =
                problem.rules().includedFor(language.id()).with(driver == null ? FileSet.EMPTY : driver.files());
        Optional<String> folder = language.sources().resources();
        Map<String, FileSet.Entry> contents = new TreeMap<>();
        for (String jar : given.filter(name -> folder.isPresent() && name.endsWith(".jar"))
                .names()) {
            try (ZipInputStream zip =
                    new ZipInputStream(new ByteArrayInputStream(given.bytes(jar).orElseThrow()))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    // With a module's declaration among the classes, javac would compile the sources as that module.
                    if (!entry.isDirectory() && !entry.getName().equals("module-info.class")) {
                        contents.put(
                                folder.orElseThrow() + "/" + entry.getName(),
                                new FileSet.Entry(zip.readAllBytes(), false));
                    }
                }
            } catch (IOException e) {
                throw new JudgeException(problem.folder() + ": " + jar + " is not a readable jar", e);
            }
        }
        return new FileSet(contents);
    }

    private BuildPlan arrange(
            Source source,
            FileSet read,
            Language language,
            SubmissionRules rules,
            Optional<Form> form,
            Function<Project, List<String>> starts) {
        FileSet included = rules.includedFor(language.id());
        Optional<String> includedEntry = included.names().stream()
                .filter(name -> language.isSource(name) && !name.contains("/") && Folders.isFileNamedLike(name, "main"))
                .findFirst();
        // An included driver imports the submission by the name that its author gave it.
        boolean lone = read.names().size() == 1 && includedEntry.isEmpty();
        Map<String, String> ownNames = new TreeMap<>();
        Map<String, String> usableNames = new TreeMap<>();
        FileSet own = read.mapNames(name -> {
            String usable = usableName(name, language, lone, included.names().isEmpty());
            if (!usable.equals(name)) {
                ownNames.put(usable, name);
                usableNames.put(name, usable);
            }
            return usable;
        });
        FileSet files =
                own.mapBytes((name, bytes) -> decoded(name, bytes, language)).with(included);
        List<String> sources = files.names().stream().filter(language::isSource).toList();
        if (sources.isEmpty() && !language.extensions().isEmpty()) {
            throw new BuildException("no source in " + language.name());
        }
        Driver driver = rules.drivers().get(language.id());
        Optional<Project> project = Optional.ofNullable(driver)
                .map(unused -> Project.of(files.filter(name -> !included.has(name)), language));
        Optional<String> classFile =
                project.flatMap(found -> found.classFiles(rules).stream().findFirst());
        // A form is given for a whole batch, in which some problems may have only one.
        boolean isClass = form.filter(wanted -> !rules.drivers().isEmpty())
                .map(Form.CLASS::equals)
                .orElseGet(() -> driver != null && isClass(project.orElseThrow(), driver, classFile.isPresent()));
        String start = (isClass ? classFile : includedEntry)
                .or(() -> source.entry().map(name -> usableNames.getOrDefault(name, name)))
                .or(() -> sources.size() > 1
                        ? starts.apply(Project.of(files, language)).stream().findFirst()
                        : Optional.empty())
                .orElse(sources.isEmpty() ? "" : sources.get(0));
        List<String> roots = new ArrayList<>(included.names());
        roots.addAll(read.names().size() == 1 || !files.has(start) ? own.names() : List.of(start));
        if (!isClass) {
            return new BuildPlan(language, Form.PROGRAM, files, sources, roots, start, List.of(), ownNames);
        }
        if (driver == null) {
            throw new BuildException("this problem takes no class in " + language.name() + ", only whole programs");
        }
        requireNames(files, driver, classFile.isPresent());
        FileSet given = driver.files().filter(name -> !isDefinedBy(project.orElseThrow(), driver, name));
        FileSet all = files.mapBytes((name, bytes) -> language.isSource(name) ? edited(bytes, driver, language) : bytes)
                .with(given.mapBytes((name, bytes) -> filledIn(name, bytes, language, start)));
        List<String> compiled = all.names().stream()
                .filter(name -> language.isSource(name) && !(driver.includesSubmission() && name.equals(start)))
                .toList();
        roots.addAll(given.names());
        return new BuildPlan(language, Form.CLASS, all, compiled, roots, driver.entry(), driver.options(), ownNames);
    }

    /** A source that neither has the class nor reads any input has most likely misnamed the class. */
    private static boolean isClass(Project project, Driver driver, boolean detected) {
        return detected
                ? !Outline.areWholeProgram(project.outlines())
                : !driver.required().isEmpty() && project.outlines().stream().noneMatch(Outline::readsInput);
    }

    /** Comments count too: blanking them is only a good guess, and a right program must never be refused. */
    private static void requireNames(FileSet files, Driver driver, boolean detected) {
        for (String name : driver.required()) {
            Predicate<String> word =
                    Pattern.compile("\\b" + Pattern.quote(name) + "\\b").asPredicate();
            if (files.names().stream()
                    .map(file -> files.text(file).orElseThrow())
                    .noneMatch(word)) {
                throw new BuildException("the solution does not define " + name + ", which the problem calls"
                        + (detected ? "" : "; if it is a whole program, it must read standard input"));
            }
        }
    }

    private static boolean isDefinedBy(Project project, Driver driver, String file) {
        Pattern definition = driver.unlessDefined().get(file);
        return definition != null
                && project.outlines().stream().map(Outline::code).anyMatch(definition.asPredicate());
    }

    private static byte[] edited(byte[] source, Driver driver, Language language) {
        if (driver.edits().isEmpty()) {
            return source;
        }
        String text = new String(source, UTF_8);
        return driver.edit(text, language.syntax().code(text)).getBytes(UTF_8);
    }

    /** A driver's file that is not code, such as a jar, stays as it is unless it has the placeholder as text. */
    private static byte[] filledIn(String name, byte[] bytes, Language language, String submission) {
        String text = Text.decode(bytes);
        return language.isCode(name) || (text.contains(SUBMISSION) && text.indexOf('\0') < 0)
                ? text.replace(SUBMISSION, submission).getBytes(UTF_8)
                : bytes;
    }

    /** Nothing refers to a lone file by its name, so it can take one that every tool accepts. */
    private String usableName(String name, Language language, boolean lone, boolean nothingIncluded) {
        if (language.extensions().isEmpty()) {
            return name;
        }
        String stem = lone ? Folders.stem(name).replaceAll("[^\\w.-]", "_") : Folders.stem(name);
        boolean ours = lone
                || languages
                        .ofFile(name)
                        .filter(found -> found.id().equals(language.id()))
                        .isPresent();
        String extension = language.isSource(name)
                ? Folders.extension(name)
                : language.extensions().get(0);
        String usable = ours ? stem + "." + extension : name;
        return lone && nothingIncluded ? language.sources().loneName().orElse(usable) : usable;
    }

    static byte[] decoded(String name, byte[] bytes, Language language) {
        if (!language.isCode(name)) {
            // The shell takes a carriage return for part of the command.
            boolean script = language.id().equals(Languages.SCRIPT) && name.matches("build|run|.*\\.(?:sh|py)");
            return script ? Text.clean(bytes) : bytes;
        }
        byte[] clean = Text.clean(Text.withoutUtf16(bytes));
        String raw = new String(clean, ISO_8859_1);
        // An editor's template declares UTF-8 whatever the file is later saved as.
        boolean declared = language.sources()
                .ownEncoding()
                .map(pattern -> pattern.matcher(raw))
                .filter(found -> found.find()
                        && !UTF_8_NAME.matcher(raw.substring(found.end())).lookingAt())
                .isPresent();
        return language.sources().utf8() && !declared ? Text.decode(clean).getBytes(UTF_8) : clean;
    }
}
