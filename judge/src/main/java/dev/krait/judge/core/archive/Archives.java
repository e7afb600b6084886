package dev.krait.judge.core.archive;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Unpacks zip files into scratch folders, within limits. A bad archive is an {@link InputException}; a lack of scratch
 * space is a {@link JudgeException}.
 */
public final class Archives {
    static final long MOST_UPLOAD_BYTES = 512 * Quantities.MIB;

    private static final int MOST_UPLOAD_ENTRIES = 12_500;
    private static final long MOST_BYTES = 4096 * Quantities.MIB;
    private static final int MOST_NESTED = 3;
    /** A student's zips up to this size are unpacked however much space the others have used. */
    private static final long SMALL_BYTES = 16 * Quantities.MIB;

    private enum Kind {
        PACKAGE,
        DOWNLOAD,
        UPLOAD
    }

    /** An unpacked archive. Its {@code shown} name is the one the user knows. */
    private record Unpacked(Path folder, String shown, Kind kind, int nesting, Allowance allowance, Size size) {}

    private record Size(long entries, long bytes) {}

    /** An archive holds more than its limits allow. */
    public static final class TooLarge extends InputException {
        private static final long serialVersionUID = 1L;

        private TooLarge(Path archive, String cause) {
            super(archive, cause);
        }
    }

    /** The limits that some archives share. An archive that is refused does not count against them. */
    public static final class Allowance {
        private final Size most;
        private final String scope;
        private Size used = new Size(0, 0);

        private Allowance(Size most, String scope) {
            this.most = most;
            this.scope = scope;
        }

        public static Allowance ofStudent() {
            return new Allowance(
                    new Size(MOST_UPLOAD_ENTRIES, MOST_UPLOAD_BYTES), ", the limit for one student's zips");
        }

        private Size plus(Path archive, Size size) {
            if (size.entries() > most.entries() - used.entries()) {
                throw new TooLarge(archive, "more than " + most.entries() + " entries" + scope);
            }
            if (size.bytes() > most.bytes() - used.bytes()) {
                String limit = most.bytes() == MOST_BYTES ? "4 GiB" : Quantities.size(most.bytes());
                throw new TooLarge(archive, "more than " + limit + " unpacked" + scope);
            }
            return new Size(used.entries() + size.entries(), used.bytes() + size.bytes());
        }
    }

    private final Scratch scratch;
    private final Size most;
    private final List<Unpacked> unpacked = new CopyOnWriteArrayList<>();
    private final Map<Path, String> made = new ConcurrentHashMap<>();
    private final Map<Path, Unpacked> submitted = new HashMap<>();
    private final Map<Path, String> faults = new HashMap<>();
    private long largeUploadBytes;

    public Archives(Scratch scratch) {
        this(scratch, Folders.MOST_FILES, MOST_BYTES);
    }

    public Archives(Scratch scratch, int mostEntries, long mostBytes) {
        this.scratch = scratch;
        this.most = new Size(mostEntries, mostBytes);
    }

    public static boolean isArchive(Path file) {
        String extension = Folders.extension(Folders.name(file)).toLowerCase(Locale.ROOT);
        return (extension.equals("zip") || extension.equals("kpp")) && Files.isRegularFile(file);
    }

    /** The paths of an archive's entries, without unpacking it. */
    public static List<String> names(Path archive) {
        return read(archive, zip -> {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            return entries.stream().map(new ZipNames(entries)::of).toList();
        });
    }

    /** Has {@link #shown} rewrite another scratch folder too, which was made from one of the user's. */
    public void showAs(Path folder, String name) {
        made.put(folder, shown(name));
    }

    /** Rewrites the scratch paths in a text as paths inside the user's archives. */
    public String shown(String text) {
        String shown = text;
        for (Unpacked archive : unpacked) {
            shown = shown.replace(archive.folder().toString(), archive.shown());
        }
        for (Map.Entry<Path, String> folder : made.entrySet()) {
            shown = shown.replace(folder.getKey().toString(), folder.getValue());
        }
        return shown;
    }

    /**
     * Returns a folder that is named as the archive is, less its extension. The limits hold for an archive and all that
     * is nested in it together.
     */
    public Path unpack(Path archive) {
        return unpack(archive, Kind.PACKAGE, sharedAllowance(archive, Kind.PACKAGE))
                .folder();
    }

    /**
     * Unpacks many students' files, once. The folders of tools are left empty and count against no limit. An entry that
     * cannot be unpacked is left empty too, and has a {@link #fault}.
     */
    public Path unpackDownload(Path archive) {
        return submitted
                .computeIfAbsent(
                        archive, key -> unpack(archive, Kind.DOWNLOAD, sharedAllowance(archive, Kind.DOWNLOAD)))
                .folder();
    }

    /** Unpacks one student's archive as a download is, but within their own allowance, wherever it lies. */
    public Path unpackUpload(Path archive, Allowance allowance) {
        Unpacked earlier = submitted.get(archive);
        try {
            if (archive.toFile().length() > allowance.most.bytes()) {
                throw new TooLarge(archive, "larger than " + Quantities.size(allowance.most.bytes()));
            }
            if (earlier != null) {
                allowance.used = allowance.plus(archive, earlier.size());
            }
        } catch (TooLarge e) {
            if (earlier != null && earlier.kind() == Kind.DOWNLOAD) {
                // It only looked like a download, and must not keep a download's space.
                Folders.delete(earlier.folder());
                submitted.remove(archive);
            }
            throw e;
        }
        return submitted
                .computeIfAbsent(archive, key -> unpack(archive, Kind.UPLOAD, allowance))
                .folder();
    }

    /** The limits of an archive that is not one of many students'. */
    public Allowance fullAllowance() {
        return new Allowance(most, "");
    }

    public Optional<String> fault(Path file) {
        return Optional.ofNullable(faults.get(file));
    }

    private Optional<Unpacked> around(Path archive, Kind kind) {
        return unpacked.stream()
                .filter(outer -> outer.kind() == kind && archive.startsWith(outer.folder()))
                .findFirst();
    }

    private Allowance sharedAllowance(Path archive, Kind kind) {
        return around(archive, kind).map(Unpacked::allowance).orElseGet(this::fullAllowance);
    }

    private Unpacked unpack(Path archive, Kind kind, Allowance allowance) {
        int nesting = around(archive, kind).map(Unpacked::nesting).orElse(0) + 1;
        if (nesting > MOST_NESTED) {
            throw new InputException(archive, "archives nest more than " + MOST_NESTED + " deep");
        }
        if (faults.containsKey(archive)) {
            throw new InputException(archive, faults.get(archive));
        }
        Path parent = scratch.newFolder();
        Path folder = parent.resolve(Folders.stem(Folders.name(archive)));
        return read(archive, zip -> {
            Extraction extraction = new Extraction(archive, zip, folder, kind != Kind.PACKAGE);
            Size size = new Size(extraction.entries(), extraction.bytes());
            Size total = allowance.plus(archive, size);
            long large = kind == Kind.UPLOAD && total.bytes() > SMALL_BYTES ? size.bytes() : 0;
            requireRoom(archive, large, parent);
            faults.putAll(extraction.run());
            allowance.used = total;
            largeUploadBytes += large;
            Unpacked done = new Unpacked(folder, shown(archive.toString()), kind, nesting, allowance, size);
            unpacked.add(done);
            return done;
        });
    }

    /** Large uploads share one bound, and leave room on the disk to judge the other students. */
    private void requireRoom(Path archive, long bytes, Path folder) {
        if (bytes > most.bytes() - largeUploadBytes) {
            throw new JudgeException(
                    archive + ": not unpacked, as other students' large zips have used the scratch space"
                            + " that one grading allows; grade this student separately");
        }
        if (bytes > folder.toFile().getUsableSpace() / 2) {
            throw new JudgeException(archive + ": not unpacked, as its " + Quantities.size(bytes)
                    + " would leave too little room in the temporary folder " + Scratch.systemFolder());
        }
    }

    private static <T> T read(Path archive, Function<ZipFile, T> reader) {
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            return reader.apply(zip);
        } catch (IOException e) {
            throw new InputException(archive, "not a readable zip file (" + InputException.reason(e) + ")");
        }
    }
}
