package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.program.OutputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a file's name says: the problem that it is for, and what it was called before a tool renamed it. */
final class FileNames {
    /** What Canvas adds to a file's name in place of a number, from the ninth upload of that name. */
    static final String UUID = "-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    /** Browsers, file managers and Canvas mark a second copy. */
    private static final Pattern COPY = Pattern.compile("(?: ?\\(\\d+\\)| - Copy| copy(?: \\d+)?|" + UUID + ")$");
    /** Canvas numbers a resubmission, and GitHub's zips carry the branch. */
    private static final Pattern VERSION = Pattern.compile("-(?:\\d+|main|master)$");

    /** Between the words of "hw1_SnakeGame" and "GCDSolution". */
    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=[\\p{Ll}\\p{M}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})"
                    + "|(?<=\\p{N})(?=\\p{L})|(?<=[\\p{L}\\p{M}])(?=\\p{N})");

    private static final int MOST_WORDS = 20;

    private final List<Problem> problems;
    private final Languages languages;
    /** The problems for which a name that only contains theirs is enough. */
    private final List<Problem> sought;

    private final Map<String, OutputFiles> outputFiles = new HashMap<>();
    private final Map<String, List<Problem>> known = new HashMap<>();
    private final Map<String, List<Problem>> contained = new HashMap<>();

    FileNames(List<Problem> problems, Languages languages) {
        this(problems, languages, List.of());
    }

    private FileNames(List<Problem> problems, Languages languages, List<Problem> sought) {
        this.problems = problems;
        this.languages = languages;
        this.sought = sought;
        problems.stream()
                .filter(problem -> problem.type() == ProblemType.SUBMIT_ANSWER)
                .forEach(problem -> outputFiles.put(problem.name(), new OutputFiles(problem)));
    }

    /** Where none of a contestant's sources has a problem's exact name, "hw1_sum.py" is taken for it. */
    FileNames widenedFor(List<SubmittedFile> files) {
        List<Problem> missing = new ArrayList<>(problems);
        files.stream()
                .filter(SubmittedFile::isSource)
                .map(this::of)
                .filter(found -> found.size() == 1)
                .forEach(missing::removeAll);
        return problems.size() == 1 || missing.isEmpty() ? this : widenedTo(missing);
    }

    FileNames widenedTo(List<Problem> wanted) {
        return new FileNames(problems, languages, wanted);
    }

    /** Whether it is a problem's krait.yaml, a program that the file names, or its data. */
    boolean isJurys(Path path) {
        return problems.stream()
                .flatMap(problem -> problem.definition().stream()
                        .flatMap(definition -> Stream.concat(
                                Stream.of(definition.file(), problem.dataFolder()),
                                definition.programs().all().stream())))
                .anyMatch(own -> Folders.real(own).equals(Folders.real(path)));
    }

    /** Whether a file or folder is named as a test's output or a group of tests is, in a submit-answer problem. */
    boolean isOutput(Path entry) {
        String name = Folders.name(entry);
        return outputFiles.values().stream()
                .anyMatch(files -> Files.isDirectory(entry)
                        ? files.required().keySet().stream().anyMatch(file -> file.startsWith(name + "/"))
                        : !files.testsOf(restored(name)).isEmpty());
    }

    /** Empty unless it is a submit-answer problem. */
    Optional<OutputFiles> outputFilesOf(Problem problem) {
        return Optional.ofNullable(outputFiles.get(problem.name()));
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
        return exactly(name).isEmpty() ? within(name) : exactly(name);
    }

    private List<Problem> exactly(String name) {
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

    /** The problems whose names or titles are whole words of this name. A number alone says too little. */
    private List<Problem> within(String name) {
        if (sought.isEmpty()) {
            return List.of();
        }
        return contained.computeIfAbsent(name, key -> {
            List<String> words =
                    WORD_BREAK.splitAsStream(name).limit(MOST_WORDS).toList();
            List<Problem> found = IntStream.range(0, words.size())
                    .boxed()
                    .flatMap(from -> IntStream.rangeClosed(from + 1, words.size())
                            .mapToObj(to -> String.join("", words.subList(from, to))))
                    .filter(part -> part.codePoints().anyMatch(Character::isLetter))
                    .flatMap(part -> spelled(part).stream())
                    .distinct()
                    .toList();
            return sought.containsAll(found) ? found : List.of();
        });
    }

    /** By its own name, or else by that of the nearest folder that has a problem's. An exact name outranks a partial one. */
    List<Problem> of(SubmittedFile file) {
        List<String> outwards = new ArrayList<>();
        file.folders().forEach(folder -> outwards.add(0, plainName(folder)));
        outwards.add(0, Folders.stem(restored(file.name())));
        return Stream.concat(
                        outwards.stream().map(this::exactly), outwards.stream().map(this::within))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    List<Problem> of(SubmittedFile.Folder folder) {
        return ofFolder(plainName(folder));
    }

    private String plainName(SubmittedFile.Folder folder) {
        return folder.archive() ? Folders.stem(restored(folder.name())) : folder.name();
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
