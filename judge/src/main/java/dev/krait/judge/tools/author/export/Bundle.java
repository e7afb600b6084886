package dev.krait.judge.tools.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.FileSet.Entry;
import dev.krait.judge.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The files of the exported package, by name. Those on disk stay there until the zip is written. */
final class Bundle {
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 12, 0);

    private final NavigableMap<String, Entry> entries = new TreeMap<>();

    /** A file, or everything in a folder except hidden and backup files. Links are followed. */
    void copy(Path place, String name) {
        for (Path file : Files.isDirectory(place) ? Folders.filesUnder(place) : List.of(place)) {
            if (Files.isSymbolicLink(file) && !Files.exists(file)) {
                throw new InputException(file, "is a link that leads nowhere");
            }
            Folders.requireFile(file);
            entries.put(
                    Path.of(name).resolve(place.relativize(file)).toString(),
                    new Entry(new Content.Stored(file), Files.isExecutable(file)));
        }
    }

    /** A file that is there already keeps its mode. */
    void put(String name, Content content) {
        Entry old = entries.get(name);
        entries.put(name, new Entry(content, old != null && old.executable()));
    }

    void put(String name, String text) {
        put(name, new Content.Held(text.getBytes(UTF_8)));
    }

    void put(String folder, FileSet files) {
        files.entries().forEach((name, file) -> entries.put(folder + "/" + name, file));
    }

    /** Gives a folder an entry of its own in the zip, which folders otherwise lack. */
    void markFolder(String name) {
        put(name + "/", Content.empty());
    }

    Optional<Content> get(String name) {
        return Optional.ofNullable(entries.get(name)).map(Entry::content);
    }

    /** Whether there is a file or a folder of that name. */
    boolean has(String place) {
        return !namesAt(place).isEmpty();
    }

    List<String> names() {
        return List.copyOf(entries.keySet());
    }

    /** The file of that name, or those in the folder. */
    List<String> namesAt(String place) {
        return Stream.concat(
                        Stream.of(place).filter(entries::containsKey),
                        entries.subMap(place + "/", place + (char) ('/' + 1)).keySet().stream())
                .toList();
    }

    void remove(String place) {
        namesAt(place).forEach(entries::remove);
    }

    /** Moves files and folders all at once, so that one may take the name that another gives up. */
    void move(Map<String, String> places) {
        Map<String, Entry> moved = new HashMap<>();
        places.forEach((from, to) -> namesAt(from)
                .forEach(name -> moved.put(to + name.substring(from.length()), requireNonNull(entries.remove(name)))));
        entries.putAll(moved);
    }

    /** The same files give the same bytes, whenever and wherever they are packed. */
    void writeTo(Path zip, String prefix) throws IOException {
        try (ZipArchiveOutputStream output = new ZipArchiveOutputStream(zip)) {
            for (Map.Entry<String, Entry> named : entries.entrySet()) {
                Entry file = named.getValue();
                boolean script = named.getKey().matches("(?!data/).*/(build|run)");
                ZipArchiveEntry entry = new ZipArchiveEntry(prefix + named.getKey());
                // A zip holds the time as a local one.
                entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(
                        entry.isDirectory()
                                ? UnixStat.DIR_FLAG | 0755
                                : UnixStat.FILE_FLAG | (script || file.executable() ? 0755 : 0644));
                entry.setSize(file.content().size());
                output.putArchiveEntry(entry);
                file.content().writeTo(output);
                output.closeArchiveEntry();
            }
        }
    }
}
