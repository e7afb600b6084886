package dev.krait.judge.server.problems;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.server.db.Database;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Problems' files in the database, by content. A file that two versions share is stored once. */
final class ProblemVersions {
    private static final int PART_BYTES = 1 << 20;
    /** Small enough that other writers are not held up while a large problem is stored. */
    private static final int BYTES_PER_TRANSACTION = 4 * PART_BYTES;

    private final Database database;

    /** A file of a version. */
    public record File(String name, String hash, boolean executable) {}

    public record Part(String hash, int number, byte[] bytes) {}

    ProblemVersions(Database database) {
        this.database = database;
    }

    static String hashOf(Content content) {
        MessageDigest digest = Digest.algorithm("SHA-256");
        content.scan((piece, length) -> digest.update(piece, 0, length));
        return HexFormat.of().formatHex(digest.digest());
    }

    Optional<ProblemVersion> find(String hash) {
        return database.read(handle -> handle.select("select * from versions where hash = ?", hash)
                .mapTo(ProblemVersion.class)
                .findOne());
    }

    /** Stores a version, given where each of its files is. Nothing is judged on it until {@link Problems} publishes it. */
    void store(ProblemVersion version, Map<File, Path> places) {
        Set<File> files = places.keySet();
        List<Part> waiting = new ArrayList<>();
        for (Map.Entry<File, Path> file : places.entrySet()) {
            readParts(file.getKey(), file.getValue(), part -> {
                waiting.add(part);
                if (waiting.stream().mapToLong(one -> one.bytes().length + 4096).sum() >= BYTES_PER_TRANSACTION) {
                    flush(waiting);
                }
            });
        }
        flush(waiting);
        database.change(handle -> {
            int added = handle.createUpdate("""
                    insert into versions (hash, problem, title, time_limit_ms, memory_limit, source_limit,
                        max_score, tests, languages, per_test, stored_at)
                    values (:hash, :problem, :title, :timeLimit, :memoryLimit, :sourceLimit,
                        :maxScore, :tests, :ids, :perTest, :now) on conflict do nothing
                    """)
                    .bindMethods(version)
                    .bind("ids", String.join(" ", version.languages()))
                    .bind("now", database.now())
                    .execute();
            if (added > 0) {
                files.forEach(file -> handle.createUpdate("""
                        insert into version_files (version, name, hash, executable)
                        values (:version, :name, :hash, :executable)
                        """)
                        .bind("version", version.hash())
                        .bindMethods(file)
                        .execute());
            }
        });
    }

    /** A file counts as stored once a version holds it. Parts that a failed try left behind are written over. */
    private void readParts(File file, Path place, Consumer<Part> reader) {
        String stored = "select exists (select 1 from version_files where hash = ?)";
        if (database.read(handle ->
                handle.select(stored, file.hash()).mapTo(boolean.class).one())) {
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
            database.update("delete from blobs where hash = :hash", sql -> sql.bindMethods(file));
            throw new InputException(place, "changed while it was being read");
        }
    }

    private void flush(List<Part> parts) {
        database.changeActivity(handle ->
                parts.forEach(part -> handle.createUpdate("""
                insert into blobs (hash, part, bytes) values (:hash, :number, :bytes)
                on conflict (hash, part) do update set bytes = excluded.bytes
                """).bindMethods(part).execute()));
        parts.clear();
    }

    /** Writes a version's files into a folder, and checks each against its hash. */
    void unpack(String version, Path folder) {
        List<File> files =
                database.read(handle -> handle.select("select * from version_files where version = ?", version)
                        .mapTo(File.class)
                        .list());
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
            byte[] bytes = database.read(
                            handle -> handle.select("select bytes from blobs where hash = :hash and part = :part")
                                    .bindMethods(file)
                                    .bind("part", part)
                                    .mapTo(byte[].class)
                                    .findOne())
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
