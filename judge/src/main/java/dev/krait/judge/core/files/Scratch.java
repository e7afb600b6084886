package dev.krait.judge.core.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.JudgeException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A private temporary folder, made on first use and deleted on closing. While it is open, its owner holds a lock on a
 * file in it. A later run deletes the folders whose lock is free, so none outlives a killed process for long.
 */
public final class Scratch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);
    private static final Predicate<String> FOLDER =
            Pattern.compile("\\.?krait-(?:sandbox-)?\\d+").asMatchPredicate();
    private static final Predicate<String> CLAIM =
            Pattern.compile("claim-[0-9a-f-]{36}").asMatchPredicate();
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private final Path parent;
    private final String prefix;
    private @Nullable Path root;
    private @Nullable FileChannel lock;
    private int count;

    /** Apart, because making a UUID takes long at the start, and a command may need no scratch folder. */
    private static final class Own {
        /** No process may try its own locks: closing any channel to a file gives its lock up. */
        static final String NAME = "claim-" + UUID.randomUUID();
    }

    public Scratch() {
        this(systemFolder(), "krait-");
    }

    private Scratch(Path parent, String prefix) {
        this.parent = parent;
        this.prefix = prefix;
    }

    /** A hidden one beside a file or folder, from which a replacement can be renamed into place. */
    public static Scratch beside(Path place) {
        return new Scratch(requireNonNull(place.toAbsolutePath().getParent()), ".krait-");
    }

    public static Scratch forSandbox(Path parent) {
        return new Scratch(parent, "krait-sandbox-");
    }

    /** Where temporary folders go. */
    public static Path systemFolder() {
        String chosen = System.getenv("TMPDIR");
        return chosen != null && !chosen.isEmpty() && Files.isDirectory(Path.of(chosen))
                ? Path.of(chosen)
                : Path.of(System.getProperty("java.io.tmpdir"));
    }

    public static JudgeException unwritable(IOException cause) {
        return new JudgeException("cannot write to the temporary folder " + systemFolder(), cause);
    }

    public synchronized Path root() throws IOException {
        if (root == null) {
            if (SWEPT.add(parent)) {
                sweep(parent);
            }
            root = Files.createTempDirectory(parent, prefix);
            claim(root);
        }
        return root;
    }

    public synchronized Path newFolder() {
        try {
            return Files.createDirectory(root().resolve(Integer.toString(count++)));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** The file gets its name only once it is locked, so that no sweep comes between. */
    private void claim(Path folder) {
        Path file = folder.resolve("lock");
        try {
            lock = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                Files.move(file, folder.resolve(Own.NAME));
            }
        } catch (IOException e) {
            LOG.debug("cannot lock {}, so no other run will delete it", folder, e);
        }
    }

    /** Deletes this user's scratch folders whose owners have gone. */
    private static void sweep(Path parent) {
        for (String name : namesIn(parent, FOLDER)) {
            Path folder = parent.resolve(name);
            try {
                if (isAbandoned(folder)) {
                    delete(folder);
                }
            } catch (IOException | OverlappingFileLockException e) {
                LOG.debug("cannot look into {}", folder, e);
            }
        }
    }

    private static boolean isAbandoned(Path folder) throws IOException {
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS)
                || !Files.getAttribute(folder, "unix:uid")
                        .equals(Files.getAttribute(Path.of("/proc/self/task"), "unix:uid"))) {
            return false;
        }
        List<String> claims = namesIn(folder, CLAIM);
        if (claims.size() != 1 || claims.contains(Own.NAME)) {
            return false;
        }
        try (FileChannel claim =
                FileChannel.open(folder.resolve(claims.get(0)), StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
            return claim.tryLock() != null;
        }
    }

    private static List<String> namesIn(Path folder, Predicate<String> wanted) {
        String[] names = folder.toFile().list((unused, name) -> wanted.test(name));
        return names == null ? List.of() : List.of(names);
    }

    /** The lock's file goes last, so that a later run finishes a deletion that was cut short. */
    private static void delete(Path folder) {
        namesIn(folder, CLAIM.negate()).forEach(name -> Folders.delete(folder.resolve(name)));
        Folders.delete(folder);
    }

    @Override
    public synchronized void close() {
        if (root != null) {
            delete(root);
        }
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            LOG.debug("cannot give up a lock", e);
        }
    }
}
