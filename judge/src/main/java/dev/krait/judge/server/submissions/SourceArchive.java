package dev.krait.judge.server.submissions;

import dev.krait.judge.core.files.FileSet;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes submissions' files as a zip. */
public final class SourceArchive implements AutoCloseable {
    private final ZipOutputStream zip;

    public SourceArchive(OutputStream output) {
        this.zip = new ZipOutputStream(output);
    }

    /** The folder is empty, or ends in a slash. */
    public void add(String folder, FileSet files, Instant time) throws IOException {
        for (String name : files.names()) {
            ZipEntry entry = new ZipEntry(folder + name);
            entry.setTime(time.toEpochMilli());
            zip.putNextEntry(entry);
            zip.write(files.bytes(name).orElseThrow());
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
