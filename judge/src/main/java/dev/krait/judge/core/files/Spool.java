package dev.krait.judge.core.files;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps failing outputs and pictures for the reports, in bounded space. Where there is no room for the whole of one,
 * it keeps the start. Large ones may fill only half of the room, so that they cannot crowd the small ones out.
 */
public final class Spool implements AutoCloseable {
    private static final int HELD_BYTES = 2048;
    private static final int SMALL_BYTES = 1 << 16;
    private static final long MOST_BYTES = 128 * Quantities.MIB;

    private final Scratch scratch;
    private final List<Content> open = new ArrayList<>();
    private @Nullable Path folder;
    private long free;
    private long used;
    private int count;

    public Spool(Scratch scratch) {
        this.scratch = scratch;
    }

    /** Takes the content over: the caller goes on with what is returned. */
    public synchronized Content keep(Content content) {
        if (content.size() <= HELD_BYTES) {
            return content;
        }
        Content kept;
        try {
            kept = store(content);
        } catch (IOException | JudgeException e) {
            LoggerFactory.getLogger(Spool.class).debug("cannot keep an output", e);
            free = 0;
            kept = new Content.Held(content.read(0, HELD_BYTES));
        }
        if (!kept.equals(content)) {
            content.discard();
        }
        return kept;
    }

    private Content store(Content content) throws IOException {
        if (folder == null) {
            folder = scratch.newFolder();
            free = folder.toFile().getUsableSpace();
        }
        // The runs need most of the disk for themselves.
        long room = Math.min(MOST_BYTES, free / 4);
        if (used >= room) {
            return new Content.Held(content.read(0, HELD_BYTES));
        }
        boolean whole = used < room / 2 && content.size() <= free / 8;
        if (whole && content instanceof Content.Temporary) {
            // However large it is, room is left for the small ones.
            used = Math.min(used + content.size(), room / 2);
            open.add(content);
            return content;
        }
        byte[] bytes = whole ? content.bytes() : content.read(0, SMALL_BYTES);
        used += bytes.length;
        return new Content.Stored(Files.write(folder.resolve(Integer.toString(count++)), bytes));
    }

    /** Frees what is not in the scratch folder. */
    @Override
    public synchronized void close() {
        open.forEach(Content::discard);
    }
}
