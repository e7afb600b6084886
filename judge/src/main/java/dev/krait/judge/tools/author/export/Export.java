package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.RunFiles;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.tools.generate.Generators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a problem into a package of 2025-09. What that cannot express is an {@link InputException}. */
public final class Export {
    static final String NO_EQUIVALENT =
            " has no equivalent in format " + ProblemReader.VERSION + ", so the export would change results";
    /** The notes on other judges, and on files that an export for DOMjudge does not keep. */
    private static final Pattern NOT_FOR_DOMJUDGE = Pattern.compile(
            "BAPCtools|^input_validators|_visualizer|(problem|submissions|test_group)\\.yaml|generators|rebuil|no statement|^statement: was");

    private static final Pattern TEXT = Pattern.compile(
            "(?!data/|attachments/).*(\\.(h|hpp|md|tex)|/build|/run)|(?!.*\\.files/|attachments/).*\\.yaml");

    private final Judge judge;
    private final Problem problem;
    private final Bundle bundle = new Bundle();
    private final Notes notes = new Notes();
    private final List<String> scripted = new ArrayList<>();

    private Export(Judge judge, Problem problem) {
        if (problem.rules().unitTests().isPresent()) {
            throw new InputException(problem.folder(), "a unit test" + NO_EQUIVALENT);
        }
        if (problem.ignoresPrompts()) {
            throw new InputException(problem.folder(), "ignore_prompts" + NO_EQUIVALENT);
        }
        this.judge = judge;
        this.problem = problem.definition().isPresent() ? new DefinedData(problem, bundle, notes).restate() : problem;
    }

    /** Writes the zip, once it has been read back and checked. The other outputs of this run are left out of it. */
    public static Export write(Judge judge, Path path, Overrides overrides, Path out, List<Path> otherOutputs) {
        Export export = gather(judge, path, overrides, out, otherOutputs);
        Path zip = export.pack();
        export.checkReadBack(zip);
        if (!Folders.stem(Folders.name(out)).equals(export.name())) {
            export.notes.caveat("the format wants the file named as the folder in it is: " + export.name() + ".zip");
        }
        OutputFile.write(out, new Content.Stored(zip)::writeTo);
        return export;
    }

    /** As {@link #write}, for DOMjudge. The function gives a problem's statement as one page of HTML. */
    public static Export writeForDomjudge(
            Judge judge,
            Path path,
            Overrides overrides,
            Path out,
            List<Path> otherOutputs,
            Function<Problem, String> page) {
        Export export = gather(judge, path, overrides, out, otherOutputs);
        Problem portable = export.readBack(export.pack());
        export.notes.dropThose(NOT_FOR_DOMJUDGE);
        new DomjudgeLayout(judge, export.problem, portable, export.bundle, export.notes)
                .arrange(() -> page.apply(export.problem));
        Path zip = export.zip("");
        export.scripted.clear();
        export.scripted.addAll(portable.comparesByDefault() ? List.of() : List.of(DomjudgeValidator.FOLDER));
        export.checkReadBack(zip);
        OutputFile.write(out, new Content.Stored(zip)::writeTo);
        return export;
    }

    private static Export gather(Judge judge, Path path, Overrides overrides, Path out, List<Path> otherOutputs) {
        ProblemFinder.Location location = judge.finder().one(path);
        Export export = new Export(judge, judge.prepare(judge.read(location, overrides)));
        if (location.isPackage() || location.isDefined()) {
            export.copy(
                    location,
                    Stream.concat(Stream.of(out), otherOutputs.stream()).toList());
            export.gatherPackage();
        } else {
            export.gatherPlainFolder();
        }
        return export;
    }

    public Notes notes() {
        return notes;
    }

    public int files() {
        return bundle.names().size();
    }

    /** The one folder in the zip. */
    public String name() {
        String name = Normalizer.normalize(problem.name(), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "");
        return name.isEmpty() ? "problem" : name;
    }

    private void gatherPlainFolder() {
        new TestData(problem, bundle, notes).addPlain();
        notes.change("data: holds the folder's tests, and no other file of it is taken");
        new ProblemFile(problem, bundle, notes).write();
    }

    /** The outputs are what this run writes, which may be inside the package but are not exported. */
    private void copy(ProblemFinder.Location location, List<Path> outputs) {
        Path folder = Folders.real(problem.folder());
        (location.isPackage() ? List.of("") : DefinedParts.FOLDERS)
                .stream()
                        .filter(part -> Files.exists(folder.resolve(part)))
                        .forEach(part -> bundle.copy(problem.folder().resolve(part), part));
        outputs.stream()
                .map(Folders::real)
                .filter(file -> file.startsWith(folder))
                .forEach(file -> bundle.remove(folder.relativize(file).toString()));
        List<String> outside = bundle.names().stream()
                .filter(name -> !Folders.real(folder.resolve(name)).startsWith(folder))
                .toList();
        if (!outside.isEmpty()) {
            notes.change("links that lead out of the package are replaced by copies: " + Notes.some(outside));
        }
    }

    private void gatherPackage() {
        TestData data = new TestData(problem, bundle, notes);
        if (problem.definition().isPresent()) {
            new DefinedData(problem, bundle, notes).write(bundle.has("data") ? data.checks(judge.reader()) : List.of());
            new DefinedParts(problem, problem.definition().get(), bundle, notes).add();
            signature().ifPresent(signature -> new DefinedDrivers(judge, problem, signature, bundle, notes).add());
        } else {
            data.addPackage(judge.reader());
        }
        addRunFiles();
        Solvers.bundle(problem, bundle, notes);
        scripted.addAll(new Tools(judge, problem, bundle, notes).add());
        List<Example> examples = ExampleReader.read(problem, ignored -> {});
        OlderExpectations.write(examples, bundle, notes);
        noteClasses(examples);
        bundle.remove("graders");
        new ProblemFile(problem, bundle, notes).write();
        cleanTexts();
    }

    /** A language that has included files of its own gets none from include/default. */
    private void addRunFiles() {
        RunFiles files = problem.rules().files();
        Set<String> folders = new TreeSet<>(Set.of("default"));
        bundle.namesAt("include").forEach(name -> folders.add(name.split("/", -1)[1]));
        files.data().entries().forEach((name, file) -> {
            folders.forEach(folder -> bundle.put("include/" + folder + "/" + name, file.content()));
            notes.change("include: holds the data_files");
        });
        if (files.input().isPresent() || files.output().isPresent()) {
            notes.caveat("the format has no named files, so only programs that use standard input and output can pass");
        }
    }

    private Optional<Signature> signature() {
        return problem.definition().flatMap(Definition::signature);
    }

    /** Names the example submissions that only Krait can run. */
    private void noteClasses(List<Example> examples) {
        if (!problem.rules().drivers().isEmpty() && signature().isEmpty()) {
            notes.caveat("drivers/ is Krait's own: other judges take whole programs only, and no class submissions");
            List<String> classes =
                    examples.stream().filter(this::isClass).map(Example::name).toList();
            if (!classes.isEmpty()) {
                notes.caveat(
                        "these example submissions are classes, and fail without drivers/: " + Notes.some(classes));
            }
        }
    }

    private boolean isClass(Example example) {
        try {
            return judge.builder()
                            .prepare(Source.of(example), problem, Optional.empty())
                            .form()
                    == Form.CLASS;
        } catch (BuildException | JudgeException e) {
            return false;
        }
    }

    /** The format requires LF and no byte-order mark, and a script with CRLF does not even start. */
    private void cleanTexts() {
        for (String name : bundle.names()) {
            Content content = bundle.get(name).orElseThrow();
            boolean source = !name.matches("(data|attachments)/.*")
                    && judge.languages().ofFile(name).isPresent();
            if ((source || TEXT.matcher(name).matches()) && content.size() <= ProblemLimits.MOST_CODE) {
                byte[] bytes = content.bytes();
                byte[] clean = Text.clean(bytes);
                if (!Arrays.equals(bytes, clean)) {
                    bundle.put(name, new Content.Held(clean));
                    notes.change("sources and settings are saved with LF line ends and no byte-order mark");
                }
            }
        }
    }

    /** Writes the zip in scratch space. It is named as the format asks. */
    private Path pack() {
        if (problem.scoring().partial()) {
            notes.caveat("it is a scoring problem, and BAPCtools takes none");
        }
        for (String part : List.of("input_validators", "submissions/accepted", "data/secret")) {
            if (!bundle.has(part)) {
                notes.caveat("there is nothing in " + part + ", which the format requires");
            }
        }
        List<String> illegal = bundle.names().stream()
                .filter(name -> !ProblemFinder.isLegalName(name))
                .toList();
        if (!illegal.isEmpty()) {
            notes.caveat("other judges ignore files with names such as these: " + Notes.some(illegal));
        }
        return zip(name() + "/");
    }

    private Path zip(String prefix) {
        Path zip = judge.scratch().newFolder().resolve(name() + ".zip");
        try {
            bundle.writeTo(zip, prefix);
        } catch (IOException e) {
            throw new InputException(zip, "cannot be written: " + InputException.reason(e));
        }
        return zip;
    }

    private Problem readBack(Path zip) {
        return new ProblemReader(judge.scratch(), ignored -> {})
                .read(judge.finder().one(zip));
    }

    /** Checks the package, as read back from the zip, against the problem. */
    private void checkReadBack(Path zip) {
        Problem unpacked = readBack(zip);
        if (unpacked.tests().size() != problem.tests().size()) {
            throw new InputException(
                    problem.folder(),
                    "has " + Quantities.count(problem.tests().size(), "test") + ", but its export would have "
                            + unpacked.tests().size());
        }
        scripted.forEach(
                name -> judge.builder().tool(Source.at(unpacked.folder().resolve(name)), unpacked));
        try {
            new Generators(unpacked, ignored -> {}).solvers();
        } catch (InputException e) {
            if (notes.caveats().stream().noneMatch(caveat -> caveat.startsWith(Solvers.BROKEN))) {
                notes.caveat(Solvers.BROKEN + e.getMessage());
            }
        }
    }
}
