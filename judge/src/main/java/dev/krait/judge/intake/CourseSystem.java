package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.grade.Contestant;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The way in which one course system names the entries of its downloads. */
interface CourseSystem {
    /** Matches the names of its entries. */
    Pattern naming();

    /** Sorts all such entries, which may come from several downloads, by student. */
    List<HandIn> handIns(List<Path> entries);

    default boolean owns(Path entry) {
        // macOS puts a "._" twin beside each file.
        return !Folders.name(entry).startsWith("._")
                && naming().matcher(Folders.name(entry)).matches();
    }

    /** One named group of an entry's name; empty where it has none. */
    default String field(Path entry, String group) {
        Matcher matcher = naming().matcher(Folders.name(entry));
        return matcher.matches() ? Objects.requireNonNullElse(matcher.group(group), "") : "";
    }

    /** For a system whose entries are folders, or files with their own names in the group "file". */
    default HandIn handIn(Contestant contestant, List<Path> entries) {
        return new HandIn(
                contestant,
                entries.get(0),
                entries.stream()
                        .map(entry -> new HandIn.Part(field(entry, "file"), entry))
                        .toList(),
                false);
    }

    static <K> Map<K, List<Path>> grouped(List<Path> entries, Function<Path, K> key) {
        return entries.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
