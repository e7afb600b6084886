package dev.krait.judge.contest;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Scratch;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Scratch space that does not outlive a killed process for long: its owner holds a lock in it, and the next server or
 * worker to start deletes those whose lock is free.
 */
public final class ClaimedScratch implements AutoCloseable {
    private static final String CLAIM = "claim-";
    /** No process may try the locks that it holds. */
    private static final String OWN_CLAIM = CLAIM + UUID.randomUUID();

    private static final Logger LOG = LoggerFactory.getLogger(ClaimedScratch.class);

    private final Scratch scratch = new Scratch();
    private @Nullable FileChannel lock;

    /** The file has its name only once it is locked, so that no sweep comes between. */
    public synchronized Scratch scratch() {
        if (lock == null) {
            Path file = scratch.newFolder().resolve("lock");
            try {
                lock = PrivateFiles.tryLock(Files.createFile(file)).orElseThrow();
                Files.move(file, requireNonNull(file.getParent()).resolveSibling(OWN_CLAIM));
            } catch (IOException e) {
                throw new JudgeException("cannot lock " + file, e);
            }
        }
        return scratch;
    }

    /** Only this user's own folders are looked into. */
    public static void sweep() {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(Scratch.systemFolder(), "krait-[0-9]*")) {
            folders.forEach(ClaimedScratch::sweep);
        } catch (IOException e) {
            LOG.debug("cannot look for leftovers", e);
        }
    }

    private static void sweep(Path folder) {
        try {
            if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    || !Files.getOwner(folder).equals(Files.getOwner(Path.of("/proc/self/task")))) {
                return;
            }
            for (Path claim : Folders.everythingIn(folder)) {
                if (Folders.name(claim).startsWith(CLAIM) && !claim.endsWith(OWN_CLAIM)) {
                    try (FileChannel free = PrivateFiles.tryLock(claim).orElse(null)) {
                        if (free != null) {
                            Folders.delete(folder);
                        }
                    }
                }
            }
        } catch (IOException | InputException e) {
            LOG.debug("cannot look into {}", folder, e);
        }
    }

    @Override
    public synchronized void close() {
        scratch.close();
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            LOG.debug("cannot give up a lock", e);
        }
    }
}
