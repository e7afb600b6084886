package dev.krait.judge.core.files;

import dev.krait.judge.core.base.Quantities;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sets of files by key, on disk. An entry is one checksummed file, published by an atomic rename, so any number of
 * processes may share the cache and anyone may delete it. A cache that cannot be used only costs time.
 */
public final class Cache {
    public static final long DEFAULT_BOUND = 1024 * Quantities.MIB;
    private static final Logger LOG = LoggerFactory.getLogger(Cache.class);

    private final Path folder;
    private final long bound;
    /** As far as this process knows; negative until it has looked. */
    private long size = -1;

    public Cache(Path root, long bound) {
        this.folder = root.resolve("builds-1");
        this.bound = bound;
    }

    public static Path root(Map<String, String> environment) {
        String chosen = environment.getOrDefault("KRAIT_CACHE", "");
        return chosen.isEmpty() ? userFolder(environment, "XDG_CACHE_HOME", ".cache") : Path.of(chosen);
    }

    /** Krait's folder in one of the XDG base directories. */
    public static Path userFolder(Map<String, String> environment, String variable, String underHome) {
        String base = environment.getOrDefault(variable, "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        return (base.startsWith("/") ? Path.of(base) : Path.of(home, underHome)).resolve("krait");
    }

    public Optional<FileSet> get(String key) {
        Path file = folder.resolve(key);
        try {
            Optional<FileSet> files = decode(Files.readAllBytes(file));
            file.toFile().setLastModified(System.currentTimeMillis());
            return files;
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public boolean has(String key) {
        return Files.isRegularFile(folder.resolve(key));
    }

    public void put(String key, FileSet files) {
        putFile(key, encode(files));
    }

    /** An entry too large to read, which has no checksum. It may be deleted at any moment. */
    public Optional<Path> file(String key) {
        Path file = folder.resolve(key);
        return Optional.of(file).filter(found -> found.toFile().setLastModified(System.currentTimeMillis()));
    }

    /**
     * Makes a large entry, unless it is there or another process is making it. Nothing is kept if the cache has been deleted
     * meanwhile. Returns whether it was made.
     */
    public boolean makeOnce(String key, Supplier<Optional<byte[]>> maker) {
        Path lock = folder.resolve("lock-" + key);
        try {
            makeFolder();
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (channel.tryLock() == null || has(key)) {
                    return false;
                }
                Optional<byte[]> made = maker.get().filter(bytes -> Files.exists(lock));
                made.ifPresent(bytes -> putFile(key, bytes));
                return made.isPresent();
            }
        } catch (IOException | OverlappingFileLockException e) {
            LOG.debug("cannot write to the cache in {}", folder, e);
            return false;
        }
    }

    private void putFile(String key, byte[] bytes) {
        try {
            makeFolder();
            Path partial = Files.createTempFile(folder, "partial-", "");
            try {
                Files.write(partial, bytes);
                Files.move(partial, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
            grow(bytes.length);
        } catch (IOException e) {
            LOG.debug("cannot write to the cache in {}", folder, e);
        }
    }

    /** Adds a record to an entry that is a list of them, in one write. */
    public void append(String key, FileSet record) {
        byte[] bytes = encode(record);
        try {
            makeFolder();
            try (OutputStream output = new FileOutputStream(folder.resolve(key).toFile(), true)) {
                output.write(ByteBuffer.allocate(Integer.BYTES + bytes.length)
                        .putInt(bytes.length)
                        .put(bytes)
                        .array());
            }
            grow(bytes.length);
        } catch (IOException e) {
            LOG.debug("cannot write to the cache in {}", folder, e);
        }
    }

    /** Reads the records of an entry, and cuts it off where a write was cut short. */
    public void records(String key, Consumer<FileSet> reader) {
        Optional<Path> file = file(key);
        if (file.isEmpty()) {
            return;
        }
        try (FileChannel channel = FileChannel.open(file.get(), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            DataInputStream input = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
            long whole = 0;
            while (channel.size() - whole >= Integer.BYTES) {
                int length = input.readInt();
                Optional<FileSet> record = length < 0 ? Optional.empty() : decode(input.readNBytes(length));
                if (record.isEmpty()) {
                    break;
                }
                reader.accept(record.get());
                whole += Integer.BYTES + length;
            }
            channel.truncate(whole);
        } catch (IOException e) {
            LOG.debug("cannot read {}", file.get(), e);
        }
    }

    /** Returns whether there was such an entry. */
    public boolean drop(String key) {
        return folder.resolve(key).toFile().delete();
    }

    /** Builds hold contestants' code and the jury's, so they are for this user's eyes only. */
    private void makeFolder() throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
    }

    /** Past the bound, drops the entries used longest ago until a quarter of the room is free. */
    private synchronized void grow(long bytes) {
        if (size >= 0 && size + bytes <= bound) {
            size += bytes;
            return;
        }
        record Stored(File file, long length, long used) {}
        File[] files = folder.toFile().listFiles();
        List<Stored> entries = Stream.of(files == null ? new File[0] : files)
                .map(file -> new Stored(file, file.length(), file.lastModified()))
                .sorted(Comparator.comparingLong(Stored::used))
                .toList();
        size = entries.stream().mapToLong(Stored::length).sum();
        long target = size > bound ? bound / 4 * 3 : bound;
        for (Stored entry : entries) {
            if (size > target && entry.file().delete()) {
                size -= entry.length();
            }
        }
    }

    private static byte[] encode(FileSet files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream output = new DataOutputStream(bytes)) {
            output.writeInt(files.entries().size());
            for (Map.Entry<String, FileSet.Entry> entry : files.entries().entrySet()) {
                byte[] content = entry.getValue().bytes();
                output.writeUTF(entry.getKey());
                output.writeBoolean(entry.getValue().executable());
                output.writeInt(content.length);
                output.write(content);
            }
            output.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Optional<FileSet> decode(byte[] bytes) throws IOException {
        int length = bytes.length - Integer.BYTES;
        if (length <= 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
            return Optional.empty();
        }
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes));
        Map<String, FileSet.Entry> entries = new HashMap<>();
        for (int left = input.readInt(); left > 0; left--) {
            String name = input.readUTF();
            boolean executable = input.readBoolean();
            entries.put(name, new FileSet.Entry(input.readNBytes(input.readInt()), executable));
        }
        return Optional.of(new FileSet(entries));
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }
}
