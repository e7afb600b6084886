package dev.krait.judge.core.gradebook;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The teams of a Moodle worksheet, found by the names that Moodle gives their folders. */
final class Teams {
    private final int column;
    private final Map<String, List<Export.Student>> byEscapedName;
    private final Map<String, List<Export.Student>> byPlainName;

    private Teams(List<Export.Student> students, int column) {
        this.column = column;
        this.byEscapedName =
                students.stream().collect(Collectors.groupingBy(student -> folderName(escaped(of(student)))));
        this.byPlainName = students.stream().collect(Collectors.groupingBy(student -> folderName(of(student))));
    }

    /** Where no header tells the teams' column, it is the one that holds the most of these names. */
    static Optional<Teams> find(Export export, List<String> names) {
        return IntStream.range(0, export.students().get(0).teamCells().size())
                .mapToObj(column -> new Teams(export.students(), column))
                .filter(teams -> export.kind() == Export.Kind.MOODLE_TEAMS || teams.count(names) > 0)
                .max(Comparator.comparingLong((Teams teams) -> teams.count(names))
                        .thenComparingInt(teams -> teams.column));
    }

    private long count(List<String> names) {
        return names.stream().filter(name -> !members(name).isEmpty()).count();
    }

    String of(Export.Student student) {
        return student.teamCells().get(column);
    }

    /** They may be of several teams, whose names differ only in the signs that Moodle drops. */
    List<Export.Student> members(String folder) {
        String name = folderName(folder);
        return name.isEmpty() ? List.of() : byEscapedName.getOrDefault(name, byPlainName.getOrDefault(name, List.of()));
    }

    /** Moodle escapes a name as HTML before it drops the signs, so "R&D" becomes "Ramp;D". Old versions do not. */
    private static String escaped(String team) {
        return team.replaceAll("<[^<>\\s][^<>]*>", "")
                .replaceAll("&(?!#?\\w{1,8};)", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String folderName(String team) {
        return Normalizer.normalize(team, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cntrl}&<>\"`|':\\\\/?*]", "")
                .replaceAll("[_\\h]+", " ")
                .strip();
    }
}
