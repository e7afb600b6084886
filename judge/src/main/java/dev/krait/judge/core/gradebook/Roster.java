package dev.krait.judge.core.gradebook;

import dev.krait.judge.core.grade.Contestant;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which of a gradebook's students a contestant is. An id counts only where the names do not contradict it, and a
 * contestant who has an id is never matched by name alone.
 */
final class Roster {
    /** Canvas names a group's files after the group, as in "projectgroup3", and gives them one member's id. */
    private static final Pattern CANVAS_GROUP = Pattern.compile("(?=.*(?:\\d|team|group))[^\\p{Lu}\\s]+");

    /** The students whom a contestant is, or may be. */
    record Match(Certainty certainty, List<Export.Student> students) {}

    enum Certainty {
        CERTAIN,
        /** The id matches, and the names neither confirm nor contradict it. */
        UNCONFIRMED,
        /** The id matches, and the names contradict it. */
        CONTRADICTED,
        /** The name fits several students or teams. */
        AMBIGUOUS
    }

    private final Export export;
    private final Optional<Teams> teams;
    /** Anonymous marking gives every participant one name, in the language of whoever made the download. */
    private final boolean anonymous;

    /** In a Canvas group assignment most uploads have no student's name, and there is one for every two students at most. */
    private final boolean canvasGroups;

    Roster(Export export, List<Contestant> contestants) {
        this.export = export;
        List<Contestant> strangers = contestants.stream()
                .filter(contestant ->
                        contestant.id().isPresent() && confirmed(contestant).isEmpty())
                .toList();
        List<String> names = strangers.stream().map(Contestant::name).toList();
        this.teams = Teams.find(export, names);
        this.anonymous = names.size() > 1 && names.stream().distinct().count() == 1;
        this.canvasGroups = names.size() > 1
                && 2 * names.size() > contestants.size()
                && 2 * contestants.size() <= export.students().size() + 1;
    }

    Match find(Contestant contestant) {
        // The number on a team's folder is the group's, and may by chance be some participant's too.
        List<Export.Student> members =
                teams.map(known -> known.members(contestant.name())).orElse(List.of());
        if (!members.isEmpty()) {
            return certainIf(
                    members.stream().map(teams.orElseThrow()::of).distinct().count() == 1, members);
        }
        List<Export.Student> found = contestant.id().isPresent() ? confirmed(contestant) : named(contestant.name());
        if (!found.isEmpty() || contestant.id().isEmpty()) {
            return certainIf(found.stream().map(Export.Student::id).distinct().count() <= 1, found);
        }
        List<Export.Student> byId =
                where(student -> student.id().equalsIgnoreCase(contestant.id().get()));
        return new Match(byId.isEmpty() ? Certainty.CERTAIN : certainty(contestant.name(), byId.get(0)), byId);
    }

    private static Match certainIf(boolean unique, List<Export.Student> students) {
        return new Match(unique ? Certainty.CERTAIN : Certainty.AMBIGUOUS, students);
    }

    /** Those whom both the id and the name fit. The id may be another system's, which the gradebook lists too. */
    private List<Export.Student> confirmed(Contestant contestant) {
        String id = contestant.id().orElseThrow();
        String name = contestant.name();
        List<Export.Student> own = where(student -> student.id().equalsIgnoreCase(id) && isCalled(student, name));
        if (!own.isEmpty()) {
            return own;
        }
        // A Canvas quiz puts nothing between name and id, so a name's last digits were taken for part of the id.
        String joined = name.equals(id) ? id : name + id;
        return where(student -> (student.isKnownAs(id) && Likeness.of(name, student.name()) == Likeness.SAME)
                || (id.endsWith(student.id())
                        && isCalled(
                                student,
                                joined.substring(
                                        0, joined.length() - student.id().length()))));
    }

    /**
     * Canvas and Blackboard may give the id for the name, whereas on Moodle a number is a team's name. Old versions of
     * Moodle give each member a copy of a team's work, under the team's name and then their own.
     */
    private boolean isCalled(Export.Student student, String name) {
        boolean moodle = export.kind() == Export.Kind.MOODLE || export.kind() == Export.Kind.MOODLE_TEAMS;
        return (!moodle && name.equalsIgnoreCase(student.id()))
                || Stream.concat(Stream.of(student.name()), student.aliases().stream())
                        .filter(own -> own.equals(student.name()) || !own.matches("\\d*"))
                        .flatMap(own -> Stream.concat(
                                Stream.of(own), student.teamCells().stream().map(team -> team + " " + own)))
                        .anyMatch(own -> Likeness.of(name, own) == Likeness.SAME);
    }

    /** For a student whose id matches and whose name is not the same. */
    private Certainty certainty(String name, Export.Student student) {
        boolean possible = anonymous
                || Likeness.of(name, student.name()) != Likeness.DIFFERENT
                || (export.kind() == Export.Kind.CANVAS
                        && (canvasGroups || CANVAS_GROUP.matcher(name).matches()));
        return possible
                        && teams.isEmpty()
                        && where(other -> Likeness.of(name, other.name()) == Likeness.SAME)
                                .isEmpty()
                ? Certainty.UNCONFIRMED
                : Certainty.CONTRADICTED;
    }

    /** For a folder that is named as a student's id, login or email address, or else as their full name. */
    private List<Export.Student> named(String name) {
        List<Export.Student> known = where(student -> student.isKnownAs(name));
        List<String> words = words(name);
        return known.isEmpty()
                ? where(student -> words.size() > 1 && words(student.name()).equals(words))
                : known;
    }

    private List<Export.Student> where(Predicate<Export.Student> test) {
        return export.students().stream().filter(test).toList();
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
