package dev.krait.judge.contest;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.Digest;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** Problems' files in the database, by content. A file that two editions share is stored once. */
public final class Editions {
    private static final int PART_BYTES = 1 << 20;
    /** So that others get their turn to write while a large problem comes in. */
    private static final int BYTES_A_TRANSACTION = 4 * PART_BYTES;

    private final Database database;
    private final Clock clock;

    /** A file of an edition. */
    public record File(String name, String hash, boolean executable) {}

    private record Part(String hash, int number, byte[] bytes) {}

    Editions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public static String hashOf(Content content) {
        MessageDigest digest = Digest.algorithm("SHA-256");
        content.scan((piece, length) -> digest.update(piece, 0, length));
        return HexFormat.of().formatHex(digest.digest());
    }

    public Optional<Edition> find(String hash) {
        return database.read(handle -> find(handle, hash));
    }

    static Optional<Edition> find(Handle handle, String hash) {
        return Rows.first(handle, Edition::read, "select * from editions where hash = ?", hash);
    }

    /** Nothing is judged on it until {@link Problems} points to it. The files lie in the folder. */
    public void store(Edition edition, List<File> files, Path folder) {
        List<Part> waiting = new ArrayList<>();
        for (File file : files) {
            readParts(file, folder.resolve(file.name()), part -> {
                waiting.add(part);
                if (waiting.stream().mapToLong(one -> one.bytes().length + 4096).sum() >= BYTES_A_TRANSACTION) {
                    flush(waiting);
                }
            });
        }
        flush(waiting);
        database.change(handle -> {
            if (find(handle, edition.hash()).isEmpty()) {
                handle.execute(
                        "insert into editions values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        edition.hash(),
                        edition.problem(),
                        edition.title(),
                        edition.timeLimit().toMillis(),
                        edition.memoryLimit(),
                        edition.sourceLimit(),
                        Double.isFinite(edition.maxScore()) ? edition.maxScore() : null,
                        edition.tests(),
                        String.join(" ", edition.languages()),
                        clock.millis());
                files.forEach(file -> handle.execute(
                        "insert into edition_files values (?, ?, ?, ?)",
                        edition.hash(),
                        file.name(),
                        file.hash(),
                        file.executable()));
            }
        });
    }

    /** A file counts as stored once an edition holds it. Parts that a failed try left behind are written over. */
    private void readParts(File file, Path place, Consumer<Part> reader) {
        if (database.read(
                        handle -> Rows.number(handle, "select count(*) from edition_files where hash = ?", file.hash()))
                > 0) {
            return;
        }
        MessageDigest digest = Digest.algorithm("SHA-256");
        try (InputStream input = Files.newInputStream(place)) {
            int number = 0;
            for (byte[] bytes = input.readNBytes(PART_BYTES); bytes.length > 0; bytes = input.readNBytes(PART_BYTES)) {
                digest.update(bytes);
                reader.accept(new Part(file.hash(), number++, bytes));
            }
        } catch (IOException e) {
            throw new InputException(place, e);
        }
        if (!HexFormat.of().formatHex(digest.digest()).equals(file.hash())) {
            database.note("delete from blobs where hash = ?", file.hash());
            throw new InputException(place, "changed while it was being read");
        }
    }

    private void flush(List<Part> parts) {
        database.change(handle -> parts.forEach(part -> handle.execute(
                "insert into blobs values (?, ?, ?) on conflict (hash, part) do update set bytes = excluded.bytes",
                part.hash(),
                part.number(),
                part.bytes())));
        parts.clear();
    }

    /** Writes an edition's files into a folder, and checks each against its hash. */
    void unpack(String edition, Path folder) {
        List<File> files = database.read(handle -> Rows.all(
                handle,
                row -> new File(row.getString("name"), row.getString("hash"), row.getBoolean("executable")),
                "select * from edition_files where edition = ?",
                edition));
        for (File file : files) {
            Path place = folder.resolve(file.name());
            if (!place.normalize().startsWith(folder)) {
                throw damaged(file);
            }
            try {
                Files.createDirectories(requireNonNull(place.getParent()));
                try (OutputStream output = Files.newOutputStream(place)) {
                    copy(file, output);
                }
                Files.setPosixFilePermissions(
                        place, PosixFilePermissions.fromString(file.executable() ? "rwx------" : "rw-------"));
            } catch (IOException e) {
                throw new JudgeException("cannot write " + place, e);
            }
        }
    }

    private void copy(File file, OutputStream output) throws IOException {
        MessageDigest digest = Digest.algorithm("SHA-256");
        for (int number = 0, length = PART_BYTES; length == PART_BYTES; number++) {
            int part = number;
            byte[] bytes = database.read(handle -> Rows.first(
                            handle,
                            row -> row.getBytes(1),
                            "select bytes from blobs where hash = ? and part = ?",
                            file.hash(),
                            part))
                    .orElse(new byte[0]);
            digest.update(bytes);
            output.write(bytes);
            length = bytes.length;
        }
        if (!HexFormat.of().formatHex(digest.digest()).equals(file.hash())) {
            throw damaged(file);
        }
    }

    private static JudgeException damaged(File file) {
        return new JudgeException("the database's copy of " + file.name() + " is damaged");
    }
}
