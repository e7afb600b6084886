package dev.krait.judge.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks zip files into scratch folders. The limits hold for an archive and all that is nested in it together. */
public final class Archives {
    private static final long MOST_BYTES = 4096 * Quantities.MIB;
    private static final int MOST_NESTED = 3;

    /** An unpacked archive. Its {@code shown} name is the one the user knows. */
    private record Unpacked(Path folder, String shown, int nesting, Allowance allowance) {}

    private static final class Allowance {
        long entries = Folders.MOST_FILES;
        long bytes = MOST_BYTES;
    }

    private final Scratch scratch;
    private final List<Unpacked> unpacked = new CopyOnWriteArrayList<>();

    public Archives(Scratch scratch) {
        this.scratch = scratch;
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
        Optional<Unpacked> outer = unpacked.stream()
                .filter(known -> archive.startsWith(known.folder()))
                .findFirst();
        int nesting = outer.map(known -> known.nesting() + 1).orElse(1);
        if (nesting > MOST_NESTED) {
            throw new InputException(archive, "archives nest more than " + MOST_NESTED + " deep");
        }
        Allowance allowance = outer.map(Unpacked::allowance).orElseGet(Allowance::new);
        Path folder = scratch.newFolder().resolve(Folders.stem(Folders.name(archive)));
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            charge(archive, entries, allowance);
            Files.createDirectory(folder);
            extract(archive, zip, entries, folder);
        } catch (IOException e) {
            throw new InputException(archive, "not a readable zip file (" + InputException.reason(e) + ")");
        }
        unpacked.add(new Unpacked(folder, shown(archive.toString()), nesting, allowance));
        return folder;
    }

    private static void charge(Path archive, List<ZipArchiveEntry> entries, Allowance allowance) {
        allowance.entries -= entries.size();
        if (allowance.entries < 0) {
            throw new InputException(archive, "more than " + Folders.MOST_FILES + " entries");
        }
        for (ZipArchiveEntry entry : entries) {
            if (entry.getSize() < 0 || entry.getSize() > allowance.bytes) {
                throw new InputException(archive, "more than 4 GiB unpacked");
            }
            allowance.bytes -= entry.getSize();
        }
    }

    /** Links are made last, so that nothing is ever written through one. */
    private static void extract(Path archive, ZipFile zip, List<ZipArchiveEntry> entries, Path folder)
            throws IOException {
        Map<Path, ZipArchiveEntry> links = new LinkedHashMap<>();
        for (ZipArchiveEntry entry : entries) {
            Path target = place(archive, entry, folder);
            boolean isFolder = entry.isDirectory() || entry.getName().endsWith("\\");
            Files.createDirectories(isFolder ? target : requireNonNull(target.getParent()));
            if (entry.isUnixSymlink()) {
                links.put(target, entry);
            } else if (!isFolder) {
                copy(archive, zip, entry, target);
            }
        }
        for (Map.Entry<Path, ZipArchiveEntry> link : links.entrySet()) {
            try (InputStream input = zip.getInputStream(link.getValue())) {
                String destination = new String(input.readNBytes(4096), UTF_8).replace('\0', '?');
                Files.createSymbolicLink(link.getKey(), Path.of(destination));
            }
        }
        links.forEach((link, entry) -> {
            if (!Files.exists(link) || !Folders.real(link).startsWith(Folders.real(folder))) {
                throw refusal(archive, entry, "is a link that leads outside the archive");
            }
        });
    }

    private static Path place(Path archive, ZipArchiveEntry entry, Path folder) {
        try {
            Path target = folder.resolve(entry.getName().replace('\\', '/')).normalize();
            if (!target.startsWith(folder)) {
                throw refusal(archive, entry, "leads outside the archive");
            }
            if (target.getNameCount() - folder.getNameCount() > Folders.DEEPEST) {
                throw refusal(archive, entry, "nests more than " + Folders.DEEPEST + " folders deep");
            }
            return target;
        } catch (InvalidPathException e) {
            throw refusal(archive, entry, "is not a usable file name");
        }
    }

    private static void copy(Path archive, ZipFile zip, ZipArchiveEntry entry, Path target) throws IOException {
        if (!zip.canReadEntryData(entry)) {
            throw refusal(archive, entry, "is encrypted, or compressed in an unknown way");
        }
        if (Files.exists(target)) {
            throw refusal(archive, entry, "occurs twice");
        }
        CRC32 checksum = new CRC32();
        try (InputStream input = zip.getInputStream(entry);
                OutputStream output = Files.newOutputStream(target)) {
            byte[] buffer = new byte[1 << 16];
            long room = entry.getSize();
            for (int length = input.read(buffer); length >= 0; length = input.read(buffer)) {
                room -= length;
                if (room < 0) {
                    throw refusal(archive, entry, "is larger than it claims");
                }
                checksum.update(buffer, 0, length);
                output.write(buffer, 0, length);
            }
        }
        if (checksum.getValue() != entry.getCrc()) {
            throw refusal(archive, entry, "is damaged");
        }
        if ((entry.getUnixMode() & 0100) != 0) {
            Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
        }
    }

    private static InputException refusal(Path archive, ZipArchiveEntry entry, String cause) {
        return new InputException(archive, "the entry \"" + Excerpts.line(entry.getName()) + "\" " + cause);
    }
}
