package dev.krait.judge.server.statement;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.StatementName;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Collects the files that contestants may fetch, and decides which of a package's files can be among them. */
final class Downloads {
    static final long MOST_TEXT_BYTES = Quantities.MIB;

    private static final Pattern PUBLIC = Pattern.compile("(?s)(statement|problem_statement|attachments)/.*");
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|svg|gif|webp)");
    private static final Pattern JURY_FOLDER =
            Pattern.compile("(?s)(data/(?!sample/)|(secret|submissions|solutions?|generators|\\w*validators?)/).*");

    private final Path root;
    private final Consumer<String> warnings;
    private final Map<String, Content> files = new TreeMap<>();

    Downloads(Path folder, Consumer<String> warnings) {
        this.root = Folders.real(folder);
        this.warnings = warnings;
    }

    /** The problem's folder, with links resolved. */
    Path root() {
        return root;
    }

    Map<String, Content> files() {
        return Collections.unmodifiableMap(files);
    }

    static boolean isPicture(String name) {
        return PICTURE.matcher(name).matches();
    }

    /** Gives the file's key, which is its place in the package. */
    String offer(Path file) {
        return offer(root.relativize(file).toString(), new Content.Stored(file));
    }

    String offer(String name, Content content) {
        files.put(name, content);
        return name;
    }

    /** Refuses a file that is missing, or that is a link to something outside the package. */
    Path requireInside(Path file) {
        if (!Folders.real(file).startsWith(root)) {
            throw new InputException(file, "lies outside the package");
        }
        Folders.requireFile(file);
        return file;
    }

    /** Also refuses a file that is, or is a link to, one of the jury's own. */
    Path requirePublic(Path file) {
        for (Path place : List.of(requireInside(file), Folders.real(file))) {
            if (!isPublic(place)) {
                throw new InputException(file, "is not for contestants: it lies outside statement/ and attachments/");
            }
        }
        return file;
    }

    boolean isPublic(Path place) {
        String name = root.relativize(place).toString();
        return place.startsWith(root)
                && (PUBLIC.matcher(name).matches()
                        || (isPicture(name) && !JURY_FOLDER.matcher(name).matches())
                        || StatementName.of(name).isPresent());
    }

    /** Whether the name is one that could be offered, and links to a file that could not. */
    boolean disguises(String name) {
        Path file = root.resolve(name);
        return name.startsWith("data/sample/")
                ? !Folders.real(file).startsWith(root)
                : isPublic(file) && !isPublic(Folders.real(file));
    }

    /** The file that a statement means by a name, which may lack one of the endings. */
    Path referredTo(Path statement, String name, List<String> endings) {
        try {
            Path plain = statement.resolveSibling(name).normalize();
            return requirePublic(endings.stream()
                    .map(ending -> Path.of(plain + ending))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(plain));
        } catch (InvalidPathException e) {
            throw new InputException(statement, "\"" + Excerpts.line(name) + "\" cannot be the name of a file");
        }
    }

    static String text(Path file) {
        return Text.read(Folders.read(file, MOST_TEXT_BYTES));
    }

    /** Empty, with a warning, when the step fails. */
    <T> Optional<T> attempt(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (InputException | JudgeException e) {
            warn(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** A folder's entries; none, with a warning, when it cannot be read. */
    List<Path> list(Path folder) {
        return attempt(() -> Folders.list(folder)).orElse(List.of());
    }

    void warn(String message) {
        warnings.accept(Excerpts.lines(message));
    }
}
