package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a file's name says: the problem that it is for, and what it was called before a tool renamed it. */
final class Names {
    /** Browsers and file managers mark a second copy. */
    private static final Pattern COPY = Pattern.compile("(?: ?\\(\\d+\\)| - Copy| copy(?: \\d+)?)$");
    /** Canvas numbers a resubmission, and GitHub's zips carry the branch. */
    private static final Pattern VERSION = Pattern.compile("-(?:\\d+|main|master)$");

    private final List<Problem> problems;
    private final Languages languages;
    private final Map<String, List<Problem>> known = new HashMap<>();

    Names(List<Problem> problems, Languages languages) {
        this.problems = problems;
        this.languages = languages;
    }

    /** "sol (1).py" and "sol.py.txt" were both "sol.py". */
    String restored(String name) {
        String stem = Folders.stem(name);
        String ending = name.substring(stem.length());
        String plain = COPY.matcher(stem).replaceFirst("");
        if (plain.isEmpty() || (spelled(plain).isEmpty() && !spelled(stem).isEmpty())) {
            return name;
        }
        boolean added = ending.equalsIgnoreCase(".txt") || plain.endsWith(ending);
        if (added && !ending.isEmpty() && (languages.ofFile(plain).isPresent() || Languages.isHeader(plain))) {
            return restored(plain);
        }
        return plain.equals(stem) ? name : restored(plain + ending);
    }

    /** More than one when the name is ambiguous. */
    List<Problem> ofFile(String name) {
        return ofFolder(Folders.stem(restored(name)));
    }

    List<Problem> ofFolder(String name) {
        return known.computeIfAbsent(
                name,
                key -> Stream.of(
                                COPY.matcher(name).replaceFirst(""),
                                name,
                                VERSION.matcher(name).replaceFirst(""))
                        .map(this::spelled)
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of()));
    }

    /** By its own name, or else by that of the nearest folder that has a problem's. */
    List<Problem> of(HandedFile file) {
        List<Problem> found = ofFile(file.name());
        for (int i = file.folders().size() - 1; i >= 0 && found.isEmpty(); i--) {
            found = of(file.folders().get(i));
        }
        return found;
    }

    List<Problem> of(HandedFile.Folder folder) {
        return folder.archive() ? ofFile(folder.name()) : ofFolder(folder.name());
    }

    /** The problems of exactly this name, or else of this name or title but for case and punctuation. */
    List<Problem> spelled(String name) {
        List<Problem> exact =
                problems.stream().filter(problem -> problem.name().equals(name)).toList();
        return exact.isEmpty()
                ? problems.stream()
                        .filter(problem -> Stream.concat(Stream.of(problem.name()), problem.titles().stream())
                                .anyMatch(title -> Folders.isNamedLike(name, title)))
                        .toList()
                : exact;
    }

    static String ambiguity(List<Problem> problems) {
        return problems.stream()
                .map(Problem::name)
                .collect(Collectors.joining(" or ", "ambiguous: the name could mean ", ""));
    }
}
