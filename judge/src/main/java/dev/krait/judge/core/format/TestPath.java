package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Folders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A file's path within a folder of tests, split into words. Some words tell whether it is an input or an answer. */
final class TestPath {
    /** What a word says about a file. */
    enum Role {
        INPUT("in inp input inputs stdin infile entrada eingabe"),
        MAYBE_INPUT("i test tests testcase testcases case cases data question questions"),
        ANSWER("ans answer answers expected expect"),
        MAYBE_ANSWER("a ok sol solution solutions cor correct exp ref gold golden"),
        /** Some tools save a program's own output under such a name, so an answer is preferred to it. */
        OUTPUT("out outp output outputs stdout outfile salida saida ausgabe"),
        MAYBE_OUTPUT("o ou oup res result results"),
        /** An extension that inputs and answers may both have. */
        FILE_TYPE("txt text dat tst csv tsv json xml bin"),
        NONE("");

        private final String words;

        Role(String words) {
            this.words = words;
        }

        boolean isInput() {
            return this == INPUT || this == MAYBE_INPUT;
        }

        boolean isAnswer() {
            return this == ANSWER || this == MAYBE_ANSWER;
        }

        boolean isAnswerOrOutput() {
            return isAnswer() || this == OUTPUT || this == MAYBE_OUTPUT;
        }
    }

    /** A run of letters or of digits, and its place in the path. */
    record Word(String text, int start, int end, Role role) {
        boolean isNumber() {
            return Character.isDigit(text.charAt(0));
        }
    }

    /** These are found inside longer words too, as in "sampleinput" and "testin". */
    private static final String LONG_WORD =
            "(?i:(?:input|output|answer)(?:s(?!\\p{L}))?|expected" + "|(?<=test|sample)(?:in|out|ans)(?!\\p{L}))";

    private static final Pattern WORD = Pattern.compile(LONG_WORD + "|\\d+|\\p{Lu}?(?:(?!" + LONG_WORD
            + ")\\p{Ll})++|(?:(?!" + LONG_WORD + ")[\\p{L}&&\\P{Ll}])++");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern PADDING = Pattern.compile("(?<!\\d)0+(?=\\d)");
    /** What is left over where a word was replaced by NUL: the mark, and any separator that now has no purpose. */
    private static final Pattern GAP =
            Pattern.compile("(?<=^|/)\\x00[\\x00 ._-]*+/?|[ ._-]?\\x00(?=[\\x00 ._/-]|$)|\\x00");

    /** Such as big.in.gz, input2.rtf or more-tests.zip. */
    private static final Pattern SAVED_AS_OTHER_TYPE =
            Pattern.compile("(?i)(\\.(in|out|ans)|(^|/)(in|out)(put)?[ _-]?\\d+)\\.\\w+$"
                    + "|(?<![a-z])test(s|[ _-]?cases)\\.(zip|7z|rar|tgz|tar[.\\w]*)$");

    private static final Pattern STARS = Pattern.compile("\\*(?:[ ._/-]*+\\*)++");
    private static final Map<String, Role> ROLES = new HashMap<>();
    /** Bounds the ways to read a path at 2 to this power. */
    private static final int MOST_ROLE_WORDS = 4;

    static {
        for (Role role : Role.values()) {
            Arrays.stream(role.words.split(" ")).forEach(word -> ROLES.put(word, role));
        }
    }

    private final String path;
    private final List<Word> words;

    TestPath(String path) {
        this.path = path;
        this.words = WORD.matcher(path)
                .results()
                .map(found -> word(found.group().toLowerCase(Locale.ROOT), found.start(), found.end()))
                .toList();
    }

    private Word word(String text, int start, int end) {
        Role role = ROLES.getOrDefault(text, Role.NONE);
        boolean needsDot = role == Role.FILE_TYPE || text.equals("a");
        return new Word(text, start, end, needsDot && !path.startsWith(".", start - 1) ? Role.NONE : role);
    }

    /** One way to read the path: with some of the words that tell its role left out. */
    record Reading(TestPath file, List<Word> omitted) {
        private boolean keeps(Word word) {
            return word.role() != Role.FILE_TYPE && !omitted.contains(word);
        }

        /** The remaining words, which an input and its answer have in common. */
        String key() {
            return file.words.stream()
                    .filter(this::keeps)
                    .map(word -> word.isNumber() ? word.text() + " " : word.text())
                    .collect(Collectors.joining());
        }

        /** The same for input1 and output01. */
        String unpaddedKey() {
            return PADDING.matcher(key()).replaceAll("");
        }

        boolean omits(Predicate<Role> role) {
            return omitted.stream().map(Word::role).anyMatch(role);
        }

        /** The test's name: "group1/03" for "group1/input/input03.txt". */
        String name() {
            String name = GAP.matcher(file.replace(word -> !keeps(word), "\0")).replaceAll("");
            return name.isEmpty() ? Folders.stem(file.path) : name.replaceFirst("/$", "");
        }

        /** Such as "input/input*.txt". */
        String pattern() {
            return STARS.matcher(file.replace(this::keeps, "*")).replaceAll("*");
        }
    }

    /** Each choice among the words of a role. Such a word may be part of the test's name, as in "out/all_ok.txt". */
    List<Reading> readings(Predicate<Role> role) {
        List<Word> marks = words.stream().filter(word -> role.test(word.role())).toList();
        List<Reading> readings = new ArrayList<>(List.of(new Reading(this, List.of())));
        for (Word mark : marks.subList(Math.max(0, marks.size() - MOST_ROLE_WORDS), marks.size())) {
            for (Reading shorter : List.copyOf(readings)) {
                List<Word> omitted = new ArrayList<>(shorter.omitted());
                omitted.add(mark);
                readings.add(new Reading(this, omitted));
            }
        }
        return readings;
    }

    private String replace(Predicate<Word> chosen, String replacement) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Word word : words.stream().filter(chosen).toList()) {
            text.append(path, copied, word.start()).append(replacement);
            copied = word.end();
        }
        return text.append(path, copied, path.length()).toString();
    }

    boolean has(Role role) {
        return words.stream().anyMatch(word -> word.role() == role);
    }

    private boolean hasCertainRole() {
        return has(Role.INPUT) || has(Role.ANSWER) || has(Role.OUTPUT);
    }

    /** Whether it has no number, and no word that only test files have, as solution/notes.txt. */
    boolean isDoubtful() {
        return !hasCertainRole() && !NUMBER.matcher(path).find();
    }

    /** False for sources, documents and pictures. */
    boolean hasDataExtension() {
        List<Word> extension = wordsFrom(Folders.stem(path).length());
        return extension.isEmpty() || extension.stream().anyMatch(word -> word.isNumber() || word.role() != Role.NONE);
    }

    /** False for a name such as "main" or "README". */
    boolean hasNumberOrExtension() {
        return NUMBER.matcher(path).find() || !Folders.extension(path).isEmpty();
    }

    boolean looksLikeTestData() {
        if (!hasDataExtension()) {
            return SAVED_AS_OTHER_TYPE.matcher(path).find();
        }
        List<Word> name = wordsFrom(path.lastIndexOf('/') + 1);
        return hasCertainRole()
                || (name.stream().anyMatch(Word::isNumber)
                        && (has(Role.FILE_TYPE)
                                || name.stream().allMatch(word -> word.isNumber() || word.role() != Role.NONE)));
    }

    private List<Word> wordsFrom(int start) {
        return words.stream().filter(word -> word.start() >= start).toList();
    }

    /** The same for texts that differ only in their numbers and in case. */
    static String shape(String text) {
        return NUMBER.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("#");
    }

    /** Sorts 2 before 10. */
    static String sortKey(String name) {
        return NUMBER.matcher(name)
                        .replaceAll(digits ->
                                "0".repeat(Math.max(0, 30 - digits.group().length())) + digits.group())
                + "\0" + name;
    }

    @Override
    public String toString() {
        return path;
    }
}
