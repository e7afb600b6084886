package dev.krait.judge.tools.author;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.problem.Constants;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.tools.generate.GenerateTool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes a small working problem, for its author to turn into their own. */
public final class Scaffold {
    /** The languages that there are templates in, with the names of their four programs. */
    private static final Map<String, List<String>> PROGRAMS = Map.of(
            "java", List.of("Generate.java", "Validate.java", "Right.java", "Wrong.java"),
            "cpp", List.of("generate.cpp", "validate.cpp", "right.cpp", "wrong.cpp"),
            "python3", List.of("generate.py", "validate.py", "right.py", "wrong.py"));

    private static final List<String> FOLDERS =
            List.of("generators", "input_validators", "submissions/accepted", "submissions/wrong_answer");

    /** What to start. */
    public enum Kind {
        /** A full package, with a generator and a validator. */
        PACKAGE,
        /** A krait.yaml for programs that read standard input. */
        PROGRAM,
        /** A krait.yaml for a function. */
        FUNCTION
    }

    private Scaffold() {}

    static boolean isProblemName(String name) {
        return name.matches("[a-z0-9]+");
    }

    /** The problem is made whole in scratch space first, so a missing compiler leaves nothing half written. Returns its files' names. */
    public static List<String> create(Judge judge, Path folder, String language, Kind kind) {
        FileSet files = files(folder, language, kind);
        OutputFile.requireWritable(folder, true);
        Path draft = judge.scratch().newFolder().resolve(Folders.name(folder));
        files.writeTo(draft);
        if (kind == Kind.PACKAGE) {
            new GenerateTool(judge, judge.finder().one(draft)).rebuild(false);
        }
        FileSet whole = FileSet.stored(draft);
        OutputFile.write(folder, whole);
        return whole.names();
    }

    /** The problem's files except its data, which its generators make. */
    private static FileSet files(Path folder, String language, Kind kind) {
        String name = Folders.name(folder);
        List<String> programs = PROGRAMS.get(language);
        if (programs == null) {
            throw new InputException("--language takes java, cpp or python3, not \"" + language + "\"");
        }
        if (kind == Kind.PACKAGE && !isProblemName(name)) {
            throw new InputException(
                    folder, "a problem's name takes only lower-case letters and digits, as in maxsum2");
        }
        if (Files.exists(folder, NOFOLLOW_LINKS)
                && !(Files.isDirectory(folder) && Folders.everythingIn(folder).isEmpty())) {
            throw new InputException(folder, "exists already");
        }
        Constants values = new Constants(Map.of(
                "name",
                name,
                "uuid",
                UUID.randomUUID().toString(),
                "generator",
                programs.get(0),
                "solution",
                programs.get(2)));
        if (kind != Kind.PACKAGE) {
            String source = kind == Kind.FUNCTION ? "function/" : "";
            return values.apply(Stream.of(Definition.FILE, programs.get(2), programs.get(3))
                    .map(file -> template(source + file, "").mapNames(any -> file))
                    .reduce(FileSet.EMPTY, FileSet::with));
        }
        FileSet files = template("problem.yaml", "")
                .with(template("problem.en.md", "statement/"))
                .with(template("generators.yaml", "generators/"));
        for (int i = 0; i < programs.size(); i++) {
            files = files.with(template(programs.get(i), FOLDERS.get(i) + "/"));
        }
        return values.apply(files);
    }

    public static Path wrongSolution(Path folder, String language, Kind kind) {
        return folder.resolve(kind == Kind.PACKAGE ? FOLDERS.get(3) : "")
                .resolve(requireNonNull(PROGRAMS.get(language)).get(3));
    }

    private static FileSet template(String name, String folder) {
        return FileSet.of(folder + name, Resources.read(Scaffold.class, "template/" + name));
    }
}
