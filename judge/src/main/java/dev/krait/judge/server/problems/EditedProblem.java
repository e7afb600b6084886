package dev.krait.judge.server.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.server.statement.Statement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A problem that is written in the browser: a krait.yaml, a statement, and small files beside them.
 *
 * @param files by name. Each replaces the file of that name in the version that is edited, or if blank removes it.
 */
public record EditedProblem(String id, Map<String, String> files) {
    public static final int MAX_FILES = 12;
    public static final int MAX_FILE_BYTES = 100_000;
    private static final Pattern NAME = Pattern.compile("\\w[\\w.+-]{0,99}");

    /** The files that can be edited: text, at the top of the folder, and not too large. The others are kept as they are. */
    public static EditedProblem of(ProblemVersion version, Importer importer) {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.newFolder();
            importer.unpack(version, folder);
            if (!ProblemFinder.isDefined(folder)) {
                throw new InputException(
                        version.problem() + " has no " + Definition.FILE + ", so it is changed by uploading it again.");
            }
            Map<String, String> files = new LinkedHashMap<>();
            Stream.concat(
                            Stream.of(Definition.FILE, Statement.MARKDOWN_FILE).map(folder::resolve),
                            Folders.list(folder).stream())
                    .distinct()
                    .filter(file -> Files.isRegularFile(file)
                            && NAME.matcher(Folders.name(file)).matches())
                    .filter(file ->
                            file.toFile().length() <= MAX_FILE_BYTES && isPlainText(Folders.read(file, MAX_FILE_BYTES)))
                    .limit(MAX_FILES)
                    .forEach(file ->
                            files.put(Folders.name(file), new String(Folders.read(file, MAX_FILE_BYTES), UTF_8)));
            return new EditedProblem(version.problem(), files);
        }
    }

    /** Whether a form would give the same text back. */
    private static boolean isPlainText(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return !text.isBlank() && text.indexOf('\0') < 0 && text.indexOf('\uFFFD') < 0;
    }

    /** Checks it as an upload is checked, and stores it without publishing it. */
    public ProblemVersion store(Optional<ProblemVersion> base, Importer importer, Consumer<String> warnings) {
        if (!Importer.idOf(id).equals(id)) {
            throw new InputException("A problem's id has 1 to 36 letters from a to z, digits, _ or -.");
        }
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.newFolder().resolve(id);
            UnaryOperator<String> shown = text -> text.replace(folder + "/", "").replace(folder.toString(), id);
            base.ifPresent(version -> importer.unpack(version, folder));
            try {
                files.forEach((name, text) -> write(folder, name, text));
                if (!ProblemFinder.isDefined(folder)) {
                    throw new InputException(Definition.FILE + " is empty.");
                }
                return importer.store(
                                List.of(new ProblemFinder.Location(id, folder, true)),
                                base.filter(ProblemVersion::perTest).isPresent(),
                                warning -> warnings.accept(shown.apply(warning)))
                        .get(0);
            } catch (InputException | JudgeException e) {
                throw new InputException(shown.apply(String.valueOf(e.getMessage())));
            }
        }
    }

    private static void write(Path folder, String name, String text) {
        if (!text.isBlank() && !NAME.matcher(name).matches()) {
            throw new InputException("Each file needs a name of letters, digits and . _ + -, such as solution.py.");
        }
        if (!text.isBlank()) {
            Folders.write(folder.resolve(name), text.getBytes(UTF_8));
        } else if (NAME.matcher(name).matches() && Files.isRegularFile(folder.resolve(name))) {
            Folders.delete(folder.resolve(name));
        }
    }
}
