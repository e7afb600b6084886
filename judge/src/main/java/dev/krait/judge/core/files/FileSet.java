package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** An immutable set of files, by relative name. Names use "/" and never lead outside the set. */
public final class FileSet {
    public static final FileSet EMPTY = new FileSet(Map.of());

    public record Entry(Content content, boolean executable) {
        public Entry(byte[] bytes, boolean executable) {
            this(new Content.Held(bytes), executable);
        }

        /** Callers must not change the array. */
        public byte[] bytes() {
            return content.bytes();
        }
    }

    private final SortedMap<String, Entry> entries;

    public FileSet(Map<String, Entry> entries) {
        if (!entries.keySet().stream().allMatch(FileSet::isRelativeName)) {
            throw new IllegalArgumentException("not all relative file names: " + entries.keySet());
        }
        this.entries = Collections.unmodifiableSortedMap(new TreeMap<>(entries));
    }

    public static FileSet of(String name, byte[] bytes) {
        return of(name, new Content.Held(bytes));
    }

    public static FileSet of(String name, Content content) {
        return new FileSet(Map.of(name, new Entry(content, false)));
    }

    /** The files of a folder, which stay on disk. */
    public static FileSet stored(Path folder) {
        Map<String, Entry> entries = new HashMap<>();
        for (Path file : Folders.filesUnder(folder)) {
            Folders.requireFile(file);
            entries.put(
                    folder.relativize(file).toString(), new Entry(new Content.Stored(file), Files.isExecutable(file)));
        }
        return new FileSet(entries);
    }

    /** Reads a file, or all that {@link Folders#filesUnder} finds in a folder, up to a total size. */
    public static FileSet read(Path place, long mostBytes) {
        Map<String, Path> files = new TreeMap<>();
        if (Files.isDirectory(place)) {
            Folders.filesUnder(place)
                    .forEach(file -> files.put(place.relativize(file).toString(), file));
        } else {
            files.put(Folders.name(place), place);
        }
        return read(files, mostBytes);
    }

    public static FileSet read(Map<String, Path> files, long mostBytes) {
        Map<String, Entry> entries = new TreeMap<>();
        long room = mostBytes;
        for (Map.Entry<String, Path> named : files.entrySet()) {
            Path file = named.getValue();
            room -= file.toFile().length();
            if (room < 0) {
                throw new InputException(file, "exceeds the size limit of " + Quantities.size(mostBytes));
            }
            entries.put(named.getKey(), new Entry(Folders.read(file, mostBytes), Files.isExecutable(file)));
        }
        return new FileSet(entries);
    }

    public static boolean isRelativeName(String name) {
        String enclosed = "/" + name + "/";
        return !enclosed.contains("//") && !enclosed.contains("/./") && !enclosed.contains("/../");
    }

    public SortedMap<String, Entry> entries() {
        return entries;
    }

    public List<String> names() {
        return List.copyOf(entries.keySet());
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public Optional<byte[]> bytes(String name) {
        return Optional.ofNullable(entries.get(name)).map(Entry::bytes);
    }

    public Optional<String> text(String name) {
        return bytes(name).map(bytes -> new String(bytes, UTF_8));
    }

    public long size() {
        return entries.values().stream()
                .mapToLong(entry -> entry.content().size())
                .sum();
    }

    /** The other set's files replace whatever stands in their way, be it a file or a folder. */
    public FileSet with(FileSet other) {
        if (other.entries.isEmpty()) {
            return this;
        }
        TreeMap<String, Entry> merged = new TreeMap<>(entries);
        for (String name : other.entries.keySet()) {
            merged.subMap(name + "/", name + (char) ('/' + 1)).clear();
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                merged.remove(name.substring(0, slash));
            }
        }
        merged.putAll(other.entries);
        return new FileSet(merged);
    }

    public FileSet filter(Predicate<String> name) {
        Map<String, Entry> kept = new TreeMap<>(entries);
        kept.keySet().removeIf(name.negate());
        return new FileSet(kept);
    }

    public FileSet mapNames(UnaryOperator<String> rename) {
        Map<String, Entry> renamed = new TreeMap<>();
        entries.forEach((name, entry) -> renamed.put(rename.apply(name), entry));
        return new FileSet(renamed);
    }

    public FileSet mapBytes(BiFunction<String, byte[], byte[]> change) {
        Map<String, Entry> changed = new TreeMap<>(entries);
        changed.replaceAll((name, entry) -> new Entry(change.apply(name, entry.bytes()), entry.executable()));
        return new FileSet(changed);
    }

    /** Writes the files into a scratch folder, which is made if need be. */
    public void writeTo(Path folder) {
        entries.forEach((name, entry) -> Folders.write(folder.resolve(name), entry.bytes()));
    }
}
