package dev.krait.judge.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks zip files into scratch folders. The limits hold for an archive and all that is nested in it together. */
public final class Archives {
    private static final long MOST_BYTES = 4096 * Quantities.MIB;
    private static final int MOST_NESTED = 3;
    /** One contestant's archive inside a download may use this fraction of the limits, so the rest have room. */
    private static final int SHARE = 8;

    /** An unpacked archive. Its {@code shown} name is the one the user knows. */
    private record Unpacked(Path folder, String shown, int nesting, Allowance allowance) {}

    /** An archive holds more than its limits allow. */
    public static final class TooLarge extends InputException {
        private static final long serialVersionUID = 1L;

        private TooLarge(Path archive, String cause) {
            super(archive, cause);
        }
    }

    private final class Allowance {
        long entries = mostEntries;
        long bytes = mostBytes;
    }

    private final Scratch scratch;
    private final int mostEntries;
    private final long mostBytes;
    private final List<Unpacked> unpacked = new CopyOnWriteArrayList<>();
    private final Map<Path, Path> handIns = new HashMap<>();
    private final Map<Path, String> faults = new HashMap<>();

    public Archives(Scratch scratch) {
        this(scratch, Folders.MOST_FILES, MOST_BYTES);
    }

    public Archives(Scratch scratch, int mostEntries, long mostBytes) {
        this.scratch = scratch;
        this.mostEntries = mostEntries;
        this.mostBytes = mostBytes;
    }

    public static boolean isArchive(Path file) {
        String extension = Folders.extension(Folders.name(file)).toLowerCase(Locale.ROOT);
        return (extension.equals("zip") || extension.equals("kpp")) && Files.isRegularFile(file);
    }

    /** Rewrites the scratch paths in a text as paths inside the user's archives. */
    public String shown(String text) {
        String shown = text;
        for (Unpacked archive : unpacked) {
            shown = shown.replace(archive.folder().toString(), archive.shown());
        }
        return shown;
    }

    /** Returns a folder that is named as the archive is, less its extension. */
    public Path unpack(Path archive) {
        return unpack(archive, false);
    }

    /**
     * Unpacks contestants' files, once. The folders of tools are left empty and count against no limit. An entry that
     * cannot be read is left empty too, and has a {@link #fault}.
     */
    public Path unpackHandIn(Path archive) {
        return handIns.computeIfAbsent(archive, key -> unpack(archive, true));
    }

    public Optional<String> fault(Path file) {
        return Optional.ofNullable(faults.get(file));
    }

    private Path unpack(Path archive, boolean handIn) {
        Optional<Unpacked> outer = unpacked.stream()
                .filter(known -> archive.startsWith(known.folder()))
                .findFirst();
        int nesting = outer.map(known -> known.nesting() + 1).orElse(1);
        if (nesting > MOST_NESTED) {
            throw new InputException(archive, "archives nest more than " + MOST_NESTED + " deep");
        }
        if (faults.containsKey(archive)) {
            throw new InputException(archive, faults.get(archive));
        }
        Allowance allowance = outer.map(Unpacked::allowance).orElseGet(Allowance::new);
        Path folder = scratch.newFolder().resolve(Folders.stem(Folders.name(archive)));
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            Extraction extraction = new Extraction(archive, zip, folder, handIn);
            charge(archive, extraction.entries(), allowance, handIn && outer.isPresent());
            faults.putAll(extraction.run());
        } catch (IOException e) {
            throw new InputException(archive, "not a readable zip file (" + InputException.reason(e) + ")");
        }
        unpacked.add(new Unpacked(folder, shown(archive.toString()), nesting, allowance));
        return folder;
    }

    /** An archive that is refused costs the others nothing. */
    private void charge(Path archive, List<ZipArchiveEntry> entries, Allowance allowance, boolean shared) {
        if (entries.size() > allowance.entries) {
            throw new TooLarge(archive, "more than " + mostEntries + " entries");
        }
        long bytes = 0;
        for (ZipArchiveEntry entry : entries) {
            if (entry.getSize() < 0 || entry.getSize() > allowance.bytes - bytes) {
                throw new TooLarge(
                        archive,
                        "more than " + (mostBytes == MOST_BYTES ? "4 GiB" : Quantities.size(mostBytes)) + " unpacked");
            }
            bytes += entry.getSize();
        }
        if (shared && (entries.size() > Folders.MOST_FILES / SHARE || bytes > MOST_BYTES / SHARE)) {
            throw new TooLarge(
                    archive,
                    "more than " + Folders.MOST_FILES / SHARE + " entries or " + Quantities.size(MOST_BYTES / SHARE)
                            + " unpacked, the limit for a zip inside a download");
        }
        allowance.entries -= entries.size();
        allowance.bytes -= bytes;
    }
}
