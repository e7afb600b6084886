package dev.krait.judge.core.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Writes one zip's entries into a new folder, and nowhere else. */
final class Extraction {
    private static final String HUGE = "larger than " + Quantities.size(Archives.MOST_UPLOAD_BYTES);

    private static final Pattern BAD_PART = Pattern.compile("(?<=/)\\.\\.(?=/|$)|\\x00");
    private static final int LONGEST_NAME = 255;
    /** With the scratch folder's own path, this stays below the system's limit. */
    private static final int LONGEST_PATH = 3000;

    /** An entry with a fault is written as an empty file. */
    private record Item(ZipArchiveEntry entry, String name, Path target, Optional<String> fault) {
        boolean isFolder() {
            return name.endsWith("/") && fault.isEmpty();
        }
    }

    private final Path archive;
    private final ZipFile zip;
    private final Path folder;
    private final boolean lenient;
    private final List<Item> items;
    private final Map<Path, String> faults = new HashMap<>();

    /** If it is lenient, a bad entry becomes an empty file with a fault. Otherwise the archive is refused. */
    Extraction(Path archive, ZipFile zip, Path folder, boolean lenient) {
        this.archive = archive;
        this.zip = zip;
        this.folder = folder;
        this.lenient = lenient;
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        ZipNames names = new ZipNames(entries);
        List<Item> all =
                entries.stream().map(entry -> item(entry, names.of(entry))).toList();
        items = lenient ? withEmptyToolFolders(all) : all;
    }

    /** In students' archives, a folder that is only part of a path counts too: a few entries can make very many. */
    long entries() {
        Set<Path> written = new HashSet<>(Set.of(folder));
        for (Item item : items) {
            Path path = item.target();
            while (lenient && written.size() <= Folders.MOST_FILES + 1 && written.add(path)) {
                path = requireNonNull(path.getParent());
            }
        }
        return Math.max(items.size(), written.size() - 1);
    }

    long bytes() {
        // A sum of doubles does not overflow.
        return (long) items.stream()
                .filter(item -> !item.isFolder() && item.fault().isEmpty())
                .mapToDouble(item -> Math.max(0, item.entry().getSize()))
                .sum();
    }

    private List<Item> withEmptyToolFolders(List<Item> all) {
        Set<Path> targets = all.stream().map(Item::target).collect(Collectors.toSet());
        Set<Path> emptied = new HashSet<>();
        List<Item> kept = new ArrayList<>();
        for (Item item : all) {
            Optional<Path> tool = Stream.iterate(item.target(), path -> !path.equals(folder), Path::getParent)
                    .skip(1)
                    .filter(above -> Folders.isToolFolder(above, targets::contains))
                    .reduce((inner, outer) -> outer);
            if (tool.isEmpty()) {
                kept.add(item);
            } else if (emptied.add(tool.get())) {
                kept.add(new Item(item.entry(), folder.relativize(tool.get()) + "/", tool.get(), Optional.empty()));
            }
        }
        return kept;
    }

    /** Returns what is wrong with each file that was left empty. After a failure, nothing is left behind. */
    Map<Path, String> run() {
        try {
            write();
            return faults;
        } catch (IOException e) {
            Folders.delete(folder);
            throw Scratch.unwritable(e);
        } catch (InputException e) {
            Folders.delete(folder);
            throw e;
        }
    }

    /** Folders come first and links last, so nothing is written through a link. */
    private void write() throws IOException {
        Files.createDirectory(folder);
        for (Item item : items) {
            Files.createDirectories(
                    item.isFolder()
                            ? item.target()
                            : requireNonNull(item.target().getParent()));
        }
        List<Item> links = new ArrayList<>();
        for (Item item : items) {
            if (item.isFolder()) {
                continue;
            }
            if (item.fault().isPresent() || Files.exists(item.target())) {
                reject(item, item.fault().orElse("in the archive twice"));
            } else if (item.entry().isUnixSymlink()) {
                links.add(item);
                Files.createFile(item.target());
            } else {
                Optional<String> fault = copy(item.entry(), item.target());
                if (fault.isPresent()) {
                    reject(item, fault.get());
                }
            }
        }
        link(links);
    }

    private void link(List<Item> links) throws IOException {
        for (Item link : links) {
            Files.delete(link.target());
            Files.createSymbolicLink(link.target(), Path.of(destination(link.entry())));
        }
        for (Item link : links) {
            Path destination = Folders.real(link.target().resolveSibling(Files.readSymbolicLink(link.target())));
            if (!destination.startsWith(Folders.real(folder)) || !Files.exists(link.target())) {
                reject(link, "a link that leads outside the archive, or to nothing");
            }
        }
    }

    /** A link that cannot be read leads to nothing. */
    private String destination(ZipArchiveEntry link) {
        try (InputStream input = zip.getInputStream(link)) {
            String destination = new String(input.readNBytes(LONGEST_PATH / 3), UTF_8).replace('\0', '?');
            return destination.isEmpty() ? "?" : destination;
        } catch (IOException | NoClassDefFoundError e) {
            return "?";
        }
    }

    private void reject(Item item, String fault) throws IOException {
        if (!lenient) {
            throw refusal(item.name(), "is " + fault);
        }
        if (!Files.isDirectory(item.target(), NOFOLLOW_LINKS)) {
            Files.deleteIfExists(item.target());
            Files.createFile(item.target());
            faults.put(item.target(), fault);
        }
    }

    private Item item(ZipArchiveEntry entry, String name) {
        // The first part of a name tells whose file it is. A bad rest must not reach or cost another student's files.
        String usable = lenient ? BAD_PART.matcher(name).replaceAll("_") : name;
        Path target = place(usable, name);
        Path allowed = target.getNameCount() - folder.getNameCount() > Folders.DEEPEST
                ? folder.resolve(target.subpath(folder.getNameCount(), folder.getNameCount() + Folders.DEEPEST))
                : target;
        while (allowed.toString().getBytes(UTF_8).length > LONGEST_PATH) {
            allowed = requireNonNull(allowed.getParent());
        }
        if (!allowed.equals(target)) {
            String fault = "nested more than " + Folders.DEEPEST + " folders deep, or its path is too long";
            return new Item(entry, name, allowed, Optional.of(fault));
        }
        if (!usable.equals(name)) {
            return new Item(
                    entry, name, target, Optional.of("its path in the zip has \"..\" or a null character in it"));
        }
        boolean huge = lenient && entry.getSize() > Archives.MOST_UPLOAD_BYTES;
        return new Item(entry, name, target, huge ? Optional.of(HUGE) : Optional.empty());
    }

    private Path place(String usable, String name) {
        try {
            Path target = folder.resolve(Stream.of(usable.split("/", -1))
                            .map(Extraction::shortened)
                            .collect(Collectors.joining("/")))
                    .normalize();
            if (!target.startsWith(folder)) {
                throw refusal(name, "leads outside the archive");
            }
            return target;
        } catch (InvalidPathException e) {
            throw refusal(name, "is not a usable file name");
        }
    }

    /** A course system's prefix can make a name longer than a file system allows. The end of its stem is cut. */
    private static String shortened(String name) {
        if (name.getBytes(UTF_8).length <= LONGEST_NAME) {
            return name;
        }
        String ending = "~" + Integer.toHexString(name.hashCode())
                + (Folders.extension(name).length() <= 8
                        ? name.substring(Folders.stem(name).length())
                        : "");
        int room = LONGEST_NAME - ending.getBytes(UTF_8).length;
        return new String(name.getBytes(UTF_8), 0, room, UTF_8).replace("\uFFFD", "") + ending;
    }

    /** Returns what is wrong with the entry. */
    private Optional<String> copy(ZipArchiveEntry entry, Path target) throws IOException {
        if (!zip.canReadEntryData(entry)) {
            return Optional.of("encrypted, or compressed in an unknown way");
        }
        CRC32 checksum = new CRC32();
        try (OutputStream output = Files.newOutputStream(target);
                InputStream input = open(entry)) {
            byte[] buffer = new byte[1 << 16];
            long room = entry.getSize();
            for (int length = read(input, buffer); length >= 0; length = read(input, buffer)) {
                room -= length;
                if (room < 0) {
                    return Optional.of("larger than it claims");
                }
                checksum.update(buffer, 0, length);
                output.write(buffer, 0, length);
            }
        } catch (NoClassDefFoundError e) {
            // Commons Compress offers XZ and Zstandard, and needs further libraries for them.
            return Optional.of("compressed in an unknown way");
        }
        if ((entry.getUnixMode() & 0100) != 0) {
            Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
        }
        return checksum.getValue() == entry.getCrc() ? Optional.empty() : Optional.of("damaged");
    }

    /** Data that cannot be opened or inflated ends early and fails the checksum. Failing to write is not its fault. */
    private InputStream open(ZipArchiveEntry entry) {
        try {
            return zip.getInputStream(entry);
        } catch (IOException e) {
            return InputStream.nullInputStream();
        }
    }

    private static int read(InputStream input, byte[] buffer) {
        try {
            return input.read(buffer);
        } catch (IOException e) {
            return -1;
        }
    }

    private InputException refusal(String name, String cause) {
        return new InputException(archive, "the entry \"" + Excerpts.line(name) + "\" " + cause);
    }
}
