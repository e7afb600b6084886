package dev.krait.judge.core.gradebook;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Where things are in a course system's export.
 *
 * @param decimalComma its numbers are written as 7,5
 */
record Export(Kind kind, List<Student> students, List<Column> columns, boolean decimalComma) {
    enum Kind {
        BLACKBOARD,
        CANVAS,
        MOODLE,
        /** A Moodle worksheet in which a header names the column of teams. */
        MOODLE_TEAMS
    }

    /**
     * @param id as it is in the system's downloads
     * @param aliases what else may name their folder: a login, an email address, a student number
     * @param teamCells the cells that may name their team
     */
    record Student(int row, String name, String id, List<String> aliases, List<String> teamCells) {
        boolean isKnownAs(String key) {
            return id.equalsIgnoreCase(key) || aliases.stream().anyMatch(key::equalsIgnoreCase);
        }
    }

    /**
     * A column of grades.
     *
     * @param names its header, its title without the system's additions, and its id
     * @param points none if it is not graded in points
     * @param calculated the system adds it up from others
     */
    record Column(int index, List<String> names, OptionalDouble points, boolean calculated) {
        String header() {
            return names.get(0);
        }
    }
}
