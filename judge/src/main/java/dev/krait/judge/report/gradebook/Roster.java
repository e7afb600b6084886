package dev.krait.judge.report.gradebook;

import dev.krait.judge.grade.Contestant;
import dev.krait.judge.report.Grading;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which contestant is which of a gradebook's students. Someone who has an id is never matched by their name. */
final class Roster {
    private final List<Export.Student> students;
    private final Map<Export.Student, List<Grading.Row>> matches = new HashMap<>();
    private final List<Grading.Row> unmatched = new ArrayList<>();

    Roster(List<Export.Student> students, List<Grading.Row> rows) {
        this.students = students;
        for (Grading.Row row : rows) {
            List<Export.Student> found = find(row.contestant());
            found.forEach(student ->
                    matches.computeIfAbsent(student, key -> new ArrayList<>()).add(row));
            if (found.isEmpty()) {
                unmatched.add(row);
            }
        }
    }

    List<Grading.Row> rowsOf(Export.Student student) {
        return matches.getOrDefault(student, List.of());
    }

    List<Grading.Row> unmatched() {
        return unmatched;
    }

    private List<Export.Student> find(Contestant contestant) {
        String name = contestant.name();
        // The number on a team's hand-in is the group's, and may by chance be some participant's too.
        List<Export.Student> team = where(student -> !student.group().isEmpty() && isGroup(student.group(), name));
        if (!team.isEmpty()) {
            return team;
        }
        List<Export.Student> byId =
                where(student -> student.id().equalsIgnoreCase(contestant.id().orElse(name)));
        if (contestant.id().isPresent() || !byId.isEmpty()) {
            return byId;
        }
        List<Export.Student> byAlias =
                where(student -> student.aliases().stream().anyMatch(name::equalsIgnoreCase));
        List<String> words = words(name);
        List<Export.Student> found = byAlias.isEmpty()
                ? where(student -> words.size() > 1 && words(student.name()).equals(words))
                : byAlias;
        return found.size() == 1 ? found : List.of();
    }

    /** Moodle takes some signs out of a file's name, and turns underscores into spaces. */
    private static boolean isGroup(String group, String name) {
        return group.replace('_', ' ').replaceAll("[&<>\"`|':\\\\/]", "").equals(name);
    }

    private List<Export.Student> where(Predicate<Export.Student> test) {
        return students.stream().filter(test).toList();
    }

    /** The same for "Lovelace, Ada" as for "ada_lovelace". */
    private static List<String> words(String name) {
        return Stream.of(Normalizer.normalize(name, Normalizer.Form.NFC)
                        .toLowerCase(Locale.ROOT)
                        .split("[\\s,._]+"))
                .sorted()
                .toList();
    }
}
