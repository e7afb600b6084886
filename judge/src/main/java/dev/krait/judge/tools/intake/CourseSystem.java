package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The way in which one course system names the entries of its downloads. */
abstract class CourseSystem {
    final SkipList skipped;
    private final Pattern naming;

    CourseSystem(Pattern naming, SkipList skipped) {
        this.naming = naming;
        this.skipped = skipped;
    }

    /** Sorts all such entries, which may come from several downloads, by student. */
    abstract List<Upload> uploads(List<Path> entries);

    boolean owns(Path entry) {
        return ownsName(Folders.name(entry));
    }

    boolean ownsName(String name) {
        // macOS puts a "._" twin beside each file.
        return !name.startsWith("._") && naming.matcher(name).matches();
    }

    /** One named group of an entry's name; empty where it has none. */
    String field(Path entry, String group) {
        Matcher matcher = naming.matcher(Folders.name(entry));
        return matcher.matches() ? Objects.requireNonNullElse(matcher.group(group), "") : "";
    }

    /** For a system whose entries are folders, or files with their own names in the group "file". */
    Upload upload(Contestant contestant, List<Path> entries) {
        return new Upload(
                contestant,
                entries.get(0),
                entries.stream()
                        .map(entry -> new Upload.Part(field(entry, "file"), entry))
                        .toList(),
                false);
    }

    /** The entries of a student's last attempt. The others are listed as skipped. */
    List<Path> lastAttempt(List<Path> entries, Function<Path, String> time, Function<Path, String> sortableTime) {
        String last = time.apply(Collections.max(entries, Comparator.comparing(sortableTime)));
        entries.stream()
                .filter(entry -> !time.apply(entry).equals(last))
                .forEach(entry -> skipped.add(entry, "an earlier attempt; the last one, of " + last + ", counts"));
        return entries.stream().filter(entry -> time.apply(entry).equals(last)).toList();
    }

    static <K> Map<K, List<Path>> grouped(List<Path> entries, Function<Path, K> key) {
        return entries.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
