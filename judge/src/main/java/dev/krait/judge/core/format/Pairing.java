package dev.krait.judge.core.format;

import static java.util.stream.Collectors.groupingBy;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.TestPath.Reading;
import dev.krait.judge.core.format.TestPath.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Pairs inputs with answers, by their relative paths alone. The standard pairs come first: X.in with X.ans or X.out. Of
 * the other files, two are a pair if their paths have the same words, except those that say "input" or "answer".
 */
final class Pairing {
    /** Files for a program to read, examples for a statement, and the tests of a checker. */
    private static final Pattern NO_TESTS = Pattern.compile(
            "(?i)\\.files/|(?:^|/)(?:statements?|statement-sections|att|attachments|(?:checker|validator)-tests)/");

    /** The rule says how the two files are named, and is empty for a standard pair. */
    record Pair(String name, String input, Optional<String> answer, String rule) {}

    /** The inputs that share a key are tried together. The surest go first: marked as inputs, and with more in common. */
    private record Attempt(boolean marked, String key) {
        static final Comparator<Attempt> ORDER = Comparator.comparing(Attempt::marked)
                .thenComparing(attempt -> attempt.key().length())
                .reversed();
    }

    private final List<Pair> standard = new ArrayList<>();
    private final List<Pair> others = new ArrayList<>();
    private final List<String> ambiguous = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();
    private boolean complete = true;

    /** Where answers are not needed, as with an interactor, an input alone is a test. */
    Pairing(List<String> files, boolean needsAnswers) {
        pairStandard(files, needsAnswers);
        List<TestPath> rest = files.stream()
                .filter(file -> !taken.contains(file))
                .filter(file -> isStandardInput(file) || !NO_TESTS.matcher(file).find())
                .map(TestPath::new)
                .filter(TestPath::hasDataExtension)
                .toList();
        pairByWords(rest, Reading::key);
        pairByWords(rest.stream().filter(this::isFree).toList(), Reading::unpaddedKey);
        for (TestPath file : rest) {
            if (!needsAnswers && isFree(file) && file.has(Role.INPUT) && !isSurelyAnswer(file)) {
                List<Reading> readings = file.readings(role -> role == Role.INPUT);
                Reading input = readings.get(readings.size() - 1);
                others.add(new Pair(input.name(), file.toString(), Optional.empty(), input.pattern()));
            }
        }
    }

    static boolean isStandardInput(String file) {
        return Folders.extension(file).equalsIgnoreCase("in");
    }

    /** Finds a file whatever the case of its extension. */
    static Map<String, String> byLowerCaseExtension(List<String> files) {
        Map<String, String> found = new HashMap<>();
        files.forEach(file -> found.putIfAbsent(
                Folders.stem(file) + "." + Folders.extension(file).toLowerCase(Locale.ROOT), file));
        return found;
    }

    private void pairStandard(List<String> files, boolean needsAnswers) {
        Map<String, String> byName = byLowerCaseExtension(files);
        for (String file : files) {
            int attached = file.indexOf(".files/");
            String name = Folders.stem(file);
            Optional<String> answer =
                    Optional.ofNullable(byName.getOrDefault(name + ".ans", byName.get(name + ".out")));
            if (attached >= 0 && (answer.isEmpty() || byName.containsKey(file.substring(0, attached) + ".in"))) {
                taken.add(file);
            } else if (isStandardInput(file) && (answer.isPresent() || !needsAnswers)) {
                standard.add(new Pair(name, file, answer, ""));
                taken.add(file);
                answer.ifPresent(taken::add);
            } else if (isStandardInput(file)) {
                complete = false;
            }
        }
    }

    /** Makes a test with no answer of each .in file that is in no pair. */
    void addLoneInputs(List<String> files) {
        files.stream()
                .filter(file -> isStandardInput(file) && taken.add(file))
                .forEach(file -> standard.add(new Pair(Folders.stem(file), file, Optional.empty(), "")));
    }

    private void pairByWords(List<TestPath> files, Function<Reading, String> key) {
        Map<String, List<Reading>> answers = files.stream()
                .flatMap(file -> file.readings(Role::isAnswerOrOutput).stream().skip(1))
                .collect(groupingBy(key));
        if (answers.isEmpty()) {
            return;
        }
        Map<Attempt, List<Reading>> inputs = new LinkedHashMap<>();
        for (TestPath file : files) {
            for (Reading input : file.readings(Role::isInput)) {
                Attempt attempt = new Attempt(input.omits(role -> role == Role.INPUT), key.apply(input));
                if (answers.containsKey(attempt.key())
                        && (attempt.marked() || (file.hasNumberOrExtension() && !isSurelyAnswer(file)))) {
                    inputs.computeIfAbsent(attempt, any -> new ArrayList<>()).add(input);
                }
            }
        }
        inputs.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Attempt.ORDER))
                .forEach(entry -> pair(
                        free(entry.getValue()),
                        free(answers.getOrDefault(entry.getKey().key(), List.of()))));
    }

    private void pair(List<Reading> inputs, List<Reading> candidates) {
        if (inputs.isEmpty() || candidates.isEmpty()) {
            return;
        }
        Predicate<Reading> preferred = answer -> answer.omits(Role::isAnswer);
        List<Reading> answers = candidates.stream().anyMatch(preferred)
                ? candidates.stream().filter(preferred).toList()
                : candidates;
        Stream.concat(inputs.stream(), candidates.stream())
                .forEach(reading -> taken.add(reading.file().toString()));
        Reading input = inputs.get(0);
        Reading answer = answers.get(0);
        if (inputs.size() > 1) {
            ambiguous.add(names(inputs) + " could each be the input for " + answer.file());
        } else if (answers.size() > 1) {
            ambiguous.add(names(answers) + " could each be the answer to " + input.file());
        } else {
            others.add(new Pair(
                    input.name(),
                    input.file().toString(),
                    Optional.of(answer.file().toString()),
                    input.pattern() + " with " + answer.pattern()));
        }
    }

    /** One reading of each file that is not in a pair yet. */
    private List<Reading> free(List<Reading> readings) {
        Set<TestPath> seen = new HashSet<>();
        return readings.stream()
                .filter(reading -> isFree(reading.file()) && seen.add(reading.file()))
                .toList();
    }

    private boolean isFree(TestPath file) {
        return !taken.contains(file.toString());
    }

    private static boolean isSurelyAnswer(TestPath file) {
        return file.has(Role.ANSWER) || file.has(Role.OUTPUT);
    }

    private static String names(List<Reading> readings) {
        return readings.stream()
                .limit(10)
                .map(reading -> reading.file().toString())
                .collect(Collectors.joining(" and "));
    }

    List<Pair> standard() {
        return standard;
    }

    List<Pair> others() {
        return others;
    }

    /** A sentence for each set of files that could be paired in more than one way. */
    List<String> ambiguous() {
        return ambiguous;
    }

    /** Whether there are .in files, and each is in a standard pair. */
    boolean isStandard() {
        return complete && !standard.isEmpty();
    }

    /** How many tests the files hold, counting the ambiguous ones. */
    int size() {
        return standard.size() + others.size() + ambiguous.size();
    }
}
