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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Writes one zip's entries into a new folder, and nowhere else. */
final class Extraction {
    private static final int LONGEST_NAME = 255;

    private record Item(ZipArchiveEntry entry, String name, Path target) {}

    private final Path archive;
    private final ZipFile zip;
    private final Path folder;
    private final boolean handIn;
    private final List<Item> items;

    /** See {@link Archives#unpackHandIn} for what a hand-in is forgiven. */
    Extraction(Path archive, ZipFile zip, Path folder, boolean handIn) {
        this.archive = archive;
        this.zip = zip;
        this.folder = folder;
        this.handIn = handIn;
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        ZipNames names = new ZipNames(entries);
        List<Item> all = entries.stream()
                .map(entry -> new Item(entry, names.of(entry), place(names.of(entry))))
                .toList();
        items = handIn ? withEmptyToolFolders(all) : all;
    }

    /** Those that will be written. */
    List<ZipArchiveEntry> entries() {
        return items.stream().map(Item::entry).toList();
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
                kept.add(new Item(item.entry(), folder.relativize(tool.get()) + "/", tool.get()));
            }
        }
        return kept;
    }

    /** Returns what is wrong with each file that was forgiven. Links come last, so nothing is written through one. */
    Map<Path, String> run() throws IOException {
        Files.createDirectory(folder);
        Map<Path, String> faults = new HashMap<>();
        List<Item> links = new ArrayList<>();
        for (Item item : items) {
            Path target = item.target();
            if (item.name().endsWith("/")) {
                Files.createDirectories(target);
                continue;
            }
            Files.createDirectories(requireNonNull(target.getParent()));
            if (item.entry().isUnixSymlink()) {
                links.add(item);
                continue;
            }
            Optional<String> fault = copy(item.entry(), target);
            if (fault.isPresent()) {
                if (!handIn) {
                    throw refusal(item.name(), "is " + fault.get());
                }
                Files.write(target, new byte[0]);
                faults.put(target, fault.get());
            }
        }
        link(links);
        return faults;
    }

    private void link(List<Item> links) throws IOException {
        for (Item link : links) {
            try (InputStream input = zip.getInputStream(link.entry())) {
                String destination = new String(input.readNBytes(4096), UTF_8).replace('\0', '?');
                Files.createSymbolicLink(link.target(), Path.of(destination));
            }
        }
        for (Item link : links) {
            Path destination = Folders.real(link.target().resolveSibling(Files.readSymbolicLink(link.target())));
            if (!destination.startsWith(Folders.real(folder)) || !(handIn || Files.exists(link.target()))) {
                throw refusal(link.name(), "is a link that leads outside the archive");
            }
        }
    }

    private Path place(String name) {
        try {
            Path target = folder.resolve(Stream.of(name.split("/", -1))
                            .map(Extraction::shortened)
                            .collect(Collectors.joining("/")))
                    .normalize();
            if (!target.startsWith(folder)) {
                throw refusal(name, "leads outside the archive");
            }
            if (target.getNameCount() - folder.getNameCount() > Folders.DEEPEST) {
                throw refusal(name, "nests more than " + Folders.DEEPEST + " folders deep");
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
        if (Files.exists(target)) {
            return Optional.of("in the archive twice");
        }
        CRC32 checksum = new CRC32();
        try (OutputStream output = Files.newOutputStream(target);
                InputStream input = zip.getInputStream(entry)) {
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

    /** Data that cannot be inflated ends early and fails the checksum. Failing to write is not the entry's fault. */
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
