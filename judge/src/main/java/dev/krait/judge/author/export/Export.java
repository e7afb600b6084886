package dev.krait.judge.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.files.Content;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.OutputFile;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.format.Diagnostics;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.format.TestFiles;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Overrides;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.ProblemLimits;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Scripts;
import dev.krait.judge.program.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a problem into a package of 2025-09. What that cannot express is an {@link InputException}. */
public final class Export {
    static final String NO_EQUIVALENT =
            " has no equivalent in format " + ProblemReader.VERSION + ", so the export would change results";
    static final Pattern LEGAL_NAME = Pattern.compile("\\w[\\w.-]{0,254}+(?:/\\w[\\w.-]{0,254}+)*+");
    private static final Pattern TEXT = Pattern.compile(
            "(?!data/|attachments/).*(\\.(h|hpp|md|tex)|/build|/run)|(?!.*\\.files/|attachments/).*\\.yaml");

    private final Problem problem;
    private final Bundle bundle = new Bundle();
    private final Notes notes = new Notes();
    private final List<String> scripted = new ArrayList<>();

    private Export(Problem problem) {
        this.problem = problem;
    }

    /** Writes the zip, once it has been read back and checked. The other outputs of this run are left out of it. */
    public static Export write(Judge judge, Path path, Overrides overrides, Path out, List<Path> otherOutputs) {
        ProblemFinder.Location location = judge.finder().one(path);
        Export export = new Export(judge.prepare(judge.read(location, overrides)));
        if (location.isPackage()) {
            export.gatherPackage(
                    judge.builder(),
                    judge.languages(),
                    new TestFiles(judge.scratch(), Diagnostics.asWarnings(judge::warn)),
                    Stream.concat(Stream.of(out), otherOutputs.stream()).toList());
        } else {
            export.gatherPlainFolder();
        }
        Path zip = export.pack(judge.scratch().newFolder());
        export.prove(
                new ProblemReader(judge.scratch(), ignored -> {})
                        .read(judge.finder().one(zip)),
                judge.builder());
        export.publish(zip, out);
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
    private void gatherPackage(Builder builder, Languages languages, TestFiles files, List<Path> outputs) {
        Path folder = Folders.real(problem.folder());
        bundle.copy(problem.folder(), "");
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
        new TestData(problem, bundle, notes).addPackage(files);
        Solvers.bundle(problem, bundle, notes);
        scripted.addAll(new Tools(problem, builder, new Scripts(languages), bundle, notes).add());
        Examples examples = new Examples(problem, bundle, notes);
        examples.stateOlderExpectations();
        examples.noteClasses(builder);
        bundle.remove("graders");
        new ProblemFile(problem, bundle, notes).write();
        cleanTexts(languages);
    }

    /** The format requires LF and no byte-order mark, and a script with CRLF does not even start. */
    private void cleanTexts(Languages languages) {
        for (String name : bundle.names()) {
            Content content = bundle.get(name).orElseThrow();
            boolean source = !name.matches("(data|attachments)/.*")
                    && languages.ofFile(name).isPresent();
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
    private Path pack(Path folder) {
        if (problem.scoring().partial()) {
            notes.caveat("it is a scoring problem, and BAPCtools takes none");
        }
        for (String part : List.of("input_validators", "submissions/accepted", "data/secret")) {
            if (bundle.namesAt(part).isEmpty()) {
                notes.caveat("there is nothing in " + part + ", which the format requires");
            }
        }
        List<String> illegal = bundle.names().stream()
                .filter(name -> !LEGAL_NAME.matcher(name).matches())
                .toList();
        if (!illegal.isEmpty()) {
            notes.caveat("other judges ignore files with names such as these: " + Notes.some(illegal));
        }
        Path zip = folder.resolve(name() + ".zip");
        try {
            bundle.writeTo(zip, name());
        } catch (IOException e) {
            throw new InputException(zip, "cannot be written: " + InputException.reason(e));
        }
        return zip;
    }

    /** Checks the package, as read back from the zip, against the problem. */
    private void prove(Problem unpacked, Builder builder) {
        if (unpacked.tests().size() != problem.tests().size()) {
            throw new InputException(
                    problem.folder(),
                    "has " + Quantities.count(problem.tests().size(), "test") + ", but its export would have "
                            + unpacked.tests().size());
        }
        scripted.forEach(name -> builder.tool(Source.at(unpacked.folder().resolve(name)), unpacked));
        try {
            new Generators(unpacked, ignored -> {}).solvers();
        } catch (InputException e) {
            if (notes.caveats().stream().noneMatch(caveat -> caveat.startsWith(Solvers.BROKEN))) {
                notes.caveat(Solvers.BROKEN + e.getMessage());
            }
        }
    }

    private void publish(Path zip, Path out) {
        if (!Folders.stem(Folders.name(out)).equals(name())) {
            notes.caveat("the format wants the file named as the folder in it is: " + name() + ".zip");
        }
        OutputFile.write(out, new Content.Stored(zip)::writeTo);
    }
}
