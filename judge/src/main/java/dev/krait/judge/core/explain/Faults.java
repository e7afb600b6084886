package dev.krait.judge.core.explain;

import dev.krait.judge.core.base.Quantities;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Says in plain words what a sanitizer's message means. Each phrase follows "line 6". */
final class Faults {
    /** A name, its subscripts, and what shows that the element is written. */
    private static final Pattern ELEMENT = Pattern.compile(
            "(>> *|[(,] *& *)?\\b([A-Za-z_][\\w.]*+) *+((?:\\[(?:[^\\[\\]]|\\[[^\\[\\]]*+])++] *+)++)(=(?!=))?");

    private static final Pattern DECLARATION =
            Pattern.compile("\\b(?:int|long|char|bool|double|float|short|ll) +\\w+ *(?:\\[\\w*])+");

    private record Rule(Pattern pattern, BiFunction<MatchResult, String, String> phrase) {
        Rule(String pattern, BiFunction<MatchResult, String, String> phrase) {
            this(Pattern.compile(pattern), phrase);
        }

        Rule(String pattern, String phrase) {
            this(pattern, (found, code) -> phrase);
        }
    }

    /** The first that matches is used. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "out-of-bounds index (-?\\d+), but container only holds (\\d+)",
                    (found, code) -> index(code, found.group(1), Long.parseLong(found.group(2)))),
            new Rule(
                    "index (-?\\d+) out of bounds for type '[^\\[']*\\[(\\d+)]",
                    (found, code) -> index(code, found.group(1), Long.parseLong(found.group(2)))),
            new Rule(
                    "\\(which is (\\d+)\\) >=? (?:this->size\\(\\)|_Nm) \\(which is (\\d+)\\)",
                    (found, code) -> index("", found.group(1), Long.parseLong(found.group(2)))),
            new Rule(
                    "index (-?\\d+) out of bounds",
                    (found, code) -> "uses index " + found.group(1) + ", which is outside the array"),
            new Rule("Assertion '__pos <=? (?:this->)?size\\(\\)' failed", "uses an index that is outside the string"),
            new Rule(
                    "an empty container|Assertion '!(?:this->)?empty\\(\\)' failed",
                    "takes an element from an empty container"),
            new Rule("attempt to dereference a past-the-end", "reads the element at end(), where there is none"),
            new Rule("attempt to \\w+ a singular", "uses an iterator that is no longer valid"),
            new Rule(
                    "comparison doesn't meet irreflexive",
                    "sorts with a comparison that is true for equal elements; use < and not <="),
            new Rule(
                    "In function: .*? Error: (.*?)\\.(?: |$)",
                    (found, code) -> "misuses the standard library: " + found.group(1)),
            new Rule(
                    "signed integer overflow: (.*?) cannot be represented in type '(.*?)'",
                    (found, code) -> "has a signed overflow: " + found.group(1) + " does not fit in "
                            + found.group(2).replace("long int", "long")),
            new Rule("division by zero|AddressSanitizer: FPE", "has a division by zero"),
            new Rule("null pointer|Hint: address points to the zero page", "uses a null pointer"),
            new Rule(
                    "reached the end of a value-returning function",
                    "starts a function that ends without returning a value"),
            new Rule(
                    "buffer-overflow .*?(READ|WRITE) of size ([1248]) .* located (\\d+) bytes (?:to the right of|after) (\\d+)-byte region",
                    Faults::pastBlock),
            new Rule(
                    "-(?:over|under)flow on .*?(READ|WRITE) of size",
                    (found, code) -> verb(found.group(1)) + " outside an array"),
            new Rule(
                    "use-after-.*?(READ|WRITE) of size",
                    (found, code) -> verb(found.group(1)) + " memory that has been freed or is out of scope"),
            new Rule("attempting double-free", "frees the same memory twice"),
            new Rule(
                    "AddressSanitizer: SEGV",
                    "uses memory that is not the program's, through a wrong index or pointer"),
            // The address sanitizer follows this one with more detail.
            new Rule(
                    "runtime error: (?!.*? with insufficient space)(.*?)(?: #0 |$)",
                    (found, code) -> "has undefined behaviour: " + found.group(1)),
            new Rule(
                    "terminate called after throwing an instance of '(.*?)'",
                    (found, code) -> "throws " + found.group(1) + ", which nothing catches"));

    private Faults() {}

    /** Empty for a message that tells nothing new, as of a failed assertion. The code is that of the line. */
    static Optional<String> describe(String message, String code) {
        String flat = message.replaceAll("\\s+", " ");
        return RULES.stream()
                .flatMap(rule -> rule.pattern()
                        .matcher(flat)
                        .results()
                        .limit(1)
                        .map(found -> rule.phrase().apply(found, code)))
                .findFirst();
    }

    private static String verb(String access) {
        return access.equals("READ") ? "reads" : "writes";
    }

    private static String pastBlock(MatchResult found, String code) {
        long width = Long.parseLong(found.group(2));
        long size = Long.parseLong(found.group(4));
        // The width of a read is that of an element, unless the element is a structure.
        return elements(code).size() == 1 && !code.matches(".*] *(\\.|->).*") && size % width == 0
                ? index(code, Long.toString((size + Long.parseLong(found.group(3))) / width), size / width)
                : verb(found.group(1)) + " outside an array";
    }

    private static List<MatchResult> elements(String code) {
        return ELEMENT.matcher(DECLARATION
                        .matcher(code.replaceAll("\"[^\"]*\"|//.*", ""))
                        .replaceAll(""))
                .results()
                .toList();
    }

    /** A report has no column, so the array is named only if the line has no other. */
    private static String index(String code, String unsigned, long size) {
        String index = Long.toString(new BigInteger(unsigned).longValue());
        String has = Quantities.count(size, "element");
        List<MatchResult> elements = elements(code);
        if (elements.stream().map(element -> element.group(2)).distinct().count() != 1
                || elements.stream().anyMatch(element -> element.group(3).lastIndexOf('[') > 0)) {
            return "uses index " + index + " of an array that has " + has;
        }
        long writes = elements.stream()
                .filter(element -> element.group(1) != null || element.group(4) != null)
                .count();
        String name = elements.get(0).group(2);
        return (writes == 0 ? "reads " : writes == elements.size() ? "writes " : "uses ") + name + "[" + index
                + "], but " + name + " has " + has;
    }
}
