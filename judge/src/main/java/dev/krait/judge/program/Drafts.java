package dev.krait.judge.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Text;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Driver;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.SubmissionRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Arranges a source's files for its compiler: finds the language, the form and the entry point. */
final class Drafts {
    private static final String SUBMISSION = "{{submission}}";

    private static final Pattern PYTHON_2 = Pattern.compile("#!.*python2\\b");
    private static final Pattern UTF_8_NAME = Pattern.compile("(?i)\\s*utf[-_]?8");

    private final Languages languages;

    Drafts(Languages languages) {
        this.languages = languages;
    }

    Language languageOf(Source source, String problem) {
        if (source.refusal().isPresent()) {
            throw new BuildException(source.refusal().get());
        }
        if (source.language().isPresent()) {
            String id = source.language().get();
            return languages
                    .find(id)
                    .orElseThrow(() -> new JudgeException(
                            "the language \"" + id + "\" is not known; docs/languages.md says how to add it"));
        }
        Optional<Language> told = languages.ofSubmission(source.files().keySet(), problem);
        if (told.isPresent()) {
            return told.get().id().equals("python3") ? python2(source).orElse(told.get()) : told.get();
        }
        List<Language> present = languages.ofFiles(source.files().keySet());
        if (present.isEmpty()) {
            throw new BuildException(languages.noSource());
        }
        throw new BuildException("sources in several languages: "
                + present.stream().map(Language::name).collect(Collectors.joining(", ")));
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
                                .findFor("python2", "py")
                                .orElseThrow(
                                        () -> new BuildException(
                                                "the first line of " + Excerpts.line(file.getKey())
                                                        + " asks for Python 2, which is not a known language; docs/languages.md says how to add it as python2")));
    }

    Draft arrange(
            Source source,
            FileSet read,
            Language language,
            String problem,
            SubmissionRules rules,
            Optional<Form> form) {
        FileSet included = rules.includedFor(language.id());
        Optional<String> includedEntry = included.names().stream()
                .filter(name -> language.isSource(name) && !name.contains("/") && Folders.isFileNamedLike(name, "main"))
                .findFirst();
        // An included driver imports the submission by the name that its author gave it.
        boolean lone = read.names().size() == 1 && includedEntry.isEmpty();
        Map<String, String> ownNames = new TreeMap<>();
        FileSet own = read.mapNames(name -> {
            String usable = usableName(name, language, lone, included.names().isEmpty());
            if (!usable.equals(name)) {
                ownNames.put(usable, name);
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
        Optional<String> classFile = driver == null ? Optional.empty() : classFile(files, language, driver);
        // A form is given for a whole batch, in which some problems may have only one.
        boolean isClass = form.filter(wanted -> !rules.drivers().isEmpty())
                .map(Form.CLASS::equals)
                .orElseGet(() -> classFile.isPresent() && !isWholeProgram(files, language));
        if (!isClass) {
            String entry = includedEntry
                    .or(() -> source.entry().filter(name -> !ownNames.containsValue(name)))
                    .orElseGet(() -> entry(files, sources, language, problem));
            return new Draft(language, Form.PROGRAM, files, sources, entry, List.of(), ownNames);
        }
        if (driver == null) {
            throw new BuildException("this problem takes no class in " + language.name() + ", only whole programs");
        }
        String wrapped = classFile.orElseGet(() -> entry(files, sources, language, problem));
        FileSet all = files.with(driver.files()
                .mapBytes((name, bytes) ->
                        Text.decode(bytes).replace(SUBMISSION, wrapped).getBytes(UTF_8)));
        List<String> compiled = all.names().stream()
                .filter(name -> language.isSource(name) && !(driver.includesSubmission() && name.equals(wrapped)))
                .toList();
        return new Draft(language, Form.CLASS, all, compiled, driver.entry(), driver.options(), ownNames);
    }

    /** Nothing refers to a lone file by its name, so it can take one that no tool trips over. */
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

    private static byte[] decoded(String name, byte[] bytes, Language language) {
        if (!isCode(name, language)) {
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

    private static boolean isCode(String name, Language language) {
        return language.isSource(name) || Languages.isHeader(name);
    }

    private static Stream<String> codeNames(FileSet files, Language language) {
        return files.names().stream().filter(name -> isCode(name, language));
    }

    private static Optional<String> classFile(FileSet files, Language language, Driver driver) {
        return codeNames(files, language)
                .filter(name -> driver.detect()
                        .matcher(language.syntax().code(files.text(name).orElseThrow()))
                        .find())
                .findFirst();
    }

    private static boolean isWholeProgram(FileSet files, Language language) {
        List<String> texts = codeNames(files, language)
                .map(name -> files.text(name).orElseThrow())
                .toList();
        return texts.stream().anyMatch(language.syntax()::readsStandardInput)
                && texts.stream().anyMatch(language.syntax()::canStart);
    }

    /** The file with a usual name, or the problem's, or the only one, or the only one that reads the input. */
    private static String entry(FileSet files, List<String> sources, Language language, String problem) {
        List<String> usual = language.sources().entries();
        if (sources.size() <= 1) {
            return sources.isEmpty() ? "" : sources.get(0);
        }
        for (String wanted :
                Stream.concat(usual.stream(), Stream.of("main", problem)).toList()) {
            List<String> named = sources.stream()
                    .filter(name -> Folders.isFileNamedLike(name, Folders.stem(wanted)))
                    .toList();
            List<String> outermost = named.stream()
                    .filter(name -> named.size() == 1 || !name.contains("/"))
                    .toList();
            if (!outermost.isEmpty()) {
                return outermost.get(0);
            }
        }
        List<String> readers = sources.stream()
                .filter(name ->
                        language.syntax().readsStandardInput(files.text(name).orElseThrow()))
                .toList();
        if (usual.isEmpty()) {
            return (readers.isEmpty() ? sources : readers).get(0);
        }
        List<String> unmentioned = sources.stream()
                .filter(name -> !isMentioned(name, files, sources))
                .toList();
        // Programs side by side in folders of their own are several submissions, however they read their input.
        boolean rooted = sources.stream().anyMatch(name -> !name.contains("/"));
        return Stream.of(
                        unmentioned,
                        unmentioned.stream()
                                .filter(name -> rooted && readers.contains(name))
                                .toList())
                .filter(choice -> choice.size() == 1)
                .findFirst()
                .orElseThrow(() -> new BuildException(
                        "it is not clear which file to start; name it " + String.join(" or ", usual)))
                .get(0);
    }

    private static boolean isMentioned(String name, FileSet files, List<String> sources) {
        String module = Folders.stem(name.substring(name.lastIndexOf('/') + 1));
        Pattern mention =
                Pattern.compile("\\b(?:import|from|require|mod)\\b.{0,200}\\b" + Pattern.quote(module) + "\\b");
        return module.startsWith("__")
                || sources.stream()
                        .anyMatch(other -> !other.equals(name)
                                && mention.matcher(files.text(other).orElseThrow())
                                        .find());
    }
}
