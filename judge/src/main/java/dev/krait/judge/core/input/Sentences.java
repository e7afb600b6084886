package dev.krait.judge.core.input;

import dev.krait.judge.core.signature.Parameter;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The stock sentences of statements, each rewritten as constraints. A sentence must match from end to end. */
final class Sentences {
    private static final String NAME = "[\\p{L}\\d_]++(?:\\[\\w+])*+(?:\\.val|\\.length)?";
    private static final String AND = "(?:,? and |, ?)";
    private static final String NAMES = "(?<names>" + NAME + "(?:" + AND + NAME + ")*)";
    private static final String LITERAL = "(?:-?\\d+|true|false|" + PastedText.QUOTED + ")";
    private static final String UNIQUE = "(?:are|is) (?:guaranteed to be )?(?:pairwise )?(?:unique|distinct)";
    private static final String ITEMS = "(?:values|integers|elements|numbers|strings|words|characters)";
    private static final String NODES =
            "(?<which>the|the given|each|both|both the) (?:linked[ -]|binary )?(?<kind>tree|list)s?";
    private static final String COUNT_NODES =
            "the (?:total )?number of (?:the )?nodes (?:in|of) " + NODES + " (?:is|will be) ";
    private static final String LETTERS = " (?:letters?|characters?)";

    private record Alphabet(String words, String characters) {}

    /** The longer phrases come first. */
    private static final List<Alphabet> ALPHABETS = List.of(
            new Alphabet(
                    "(?:lower|upper)(?:[ -]?case)? (?:and|or|and/or) (?:lower|upper)[ -]?case(?: English)? letters?",
                    "a-zA-Z"),
            new Alphabet("English letters?(?: \\(lower-?case and upper-?case\\))?", "a-zA-Z"),
            new Alphabet("(?:English lower[ -]?case|lower[ -]?case(?: English| Latin)?)" + LETTERS, "a-z"),
            new Alphabet("(?:English upper[ -]?case|upper[ -]?case(?: English| Latin)?)" + LETTERS, "A-Z"),
            new Alphabet("digits from '?1'? to '?9'?", "1-9"),
            new Alphabet("digits?(?: \\(0-9\\))?(?! ['\\d])", "0-9"),
            new Alphabet("(?:spaces|space)(?: ' ')?", " "),
            new Alphabet("printable ASCII characters?", " -~"));

    private record Rule(Pattern pattern, BiFunction<Sentences, Matcher, List<String>> rewrite) {
        Rule(String pattern, BiFunction<Sentences, Matcher, List<String>> rewrite) {
            this(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), rewrite);
        }

        /** A rule that says the same of each of its names, for which the template has an @. */
        Rule(String pattern, String template) {
            this(pattern, (unused, match) -> each(names(match), template));
        }
    }

    /** A rewrite that gives nothing has not understood the sentence after all. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    NAMES + " (?:only )?(?:consists? (?:only )?of|contains? only|(?<=only )contains?|is an?)"
                            + " (?:only )?(?<alphabet>.+?)(?: only)?",
                    (unused, match) -> characters(match)),
            new Rule(
                    NAMES + " (?:is|are) (?:either )?(?<set>" + LITERAL + "(?:(?:,? or |, ?)" + LITERAL + ")+)",
                    (unused, match) -> each(names(match), "@ in {" + literals(match.group("set")) + "}")),
            new Rule(
                    NAMES + " is (?<one>" + LITERAL + ")",
                    (unused, match) -> each(names(match), "@ == " + match.group("one"))),
            new Rule(NAMES + " (?:does not (?:contain|have) any|has no) leading zeros", "@[0] != '0'"),
            new Rule("all (?:the )?(?:given |pairs of )?(?<names>\\w+) " + UNIQUE, Sentences::distinct),
            new Rule(NAMES + " (?:is|are) even", "@ % 2 == 0"),
            new Rule(NAMES + " (?:is|are) odd", "@ % 2 == 1"),
            new Rule(
                    NAMES + " is (?:a multiple of|divisible by) (?<factor>" + NAME + ")",
                    (unused, match) -> each(names(match), "@ % " + match.group("factor") + " == 0")),
            new Rule("all (?:of )?(?:the )?" + ITEMS + " (?:of|in) " + NAMES + " " + UNIQUE, Sentences::distinct),
            new Rule("the " + ITEMS + " (?:of|in) " + NAMES + " " + UNIQUE, Sentences::distinct),
            new Rule("(?:all|each) (?:the )?(?:values )?(?<names>\\w+(?:\\[i]|\\.val)) " + UNIQUE, Sentences::distinct),
            new Rule(
                    "(?:all )?the values (?:of the nodes )?(?:of|in) " + NODES + " " + UNIQUE,
                    (sentences, match) -> each(sentences.nodes(match), "distinct(@)")),
            new Rule(NAMES + " (?:is|are) sorted in (?:an? )?(?:non-decreasing|ascending) order", "sorted(@)"),
            new Rule(
                    NAMES + " (?:is|are) sorted in (?:an? )?(?:non-increasing|descending) order", "@[at] >= @[at + 1]"),
            new Rule(NAMES + " (?:is|are) (?:sorted in (?:a )?)?strictly increasing(?: order)?", "@[at] < @[at + 1]"),
            new Rule(NAMES + " is a (?:valid )?binary search tree", "bst(@)"),
            new Rule(NAMES + " is guaranteed to be a valid binary search tree", "bst(@)"),
            new Rule(NAMES + " represents? (?:a )?valid trees?", "tree(@)"),
            new Rule(
                    COUNT_NODES + "in the range \\[(?<least>[^,]+), ?(?<most>.+)]",
                    (sentences, match) -> each(
                            sentences.nodes(match), match.group("least") + " <= size(@) <= " + match.group("most"))),
            new Rule(
                    COUNT_NODES + "(?<count>\\w+)",
                    (sentences, match) -> each(sentences.nodes(match), match.group("count") + " == size(@)")),
            new Rule(
                    "at most (?<most>\\d[-\\d *^(){},]*) (?:total )?calls (?:in total )?will be made (?:in total )?to "
                            + NAMES + "(?: in total)?",
                    Sentences::calls),
            new Rule(
                    "the sum of (?<names>" + NAME
                            + ") over all test cases (?:does not|doesn't|will not) exceed (?<most>.+)",
                    (unused, match) -> each(names(match), "sum(@) <= " + match.group("most"))));

    private static final Pattern PREAMBLE =
            Pattern.compile("^(?i:it is guaranteed that|both|the input is generated such that) ");

    /** Lines that say only what holds anyway. */
    private static final Pattern EMPTY =
            Pattern.compile("(?i)|constraints:?|all (?:input values|values in (?:the )?input) are integers");

    private final List<String> trees = new ArrayList<>();
    private final List<String> lists = new ArrayList<>();
    private final Set<String> methods = new HashSet<>();

    /** For a layout, which has no nodes and no methods. */
    Sentences() {}

    Sentences(Signature signature) {
        for (Parameter parameter : SignatureStructure.parameters(signature)) {
            if (parameter.type() == Type.Basic.TREE_NODE) {
                trees.add(parameter.name());
            } else if (parameter.type() == Type.Basic.LIST_NODE) {
                lists.add(parameter.name());
            }
        }
        if (signature instanceof Signature.Design design) {
            design.methods().forEach(method -> methods.add(method.name()));
        }
    }

    /** The constraints that a clean line stands for: itself, unless it is a known sentence. */
    List<String> rewrite(String line) {
        if (EMPTY.matcher(line).matches()) {
            return List.of();
        }
        String sentence = PREAMBLE.matcher(line).replaceFirst("");
        for (Rule rule : RULES) {
            Matcher match = rule.pattern().matcher(sentence);
            List<String> constraints = match.matches() ? rule.rewrite().apply(this, match) : List.of();
            if (!constraints.isEmpty()) {
                return constraints;
            }
        }
        return List.of(sentence);
    }

    private static List<String> names(Matcher match) {
        return List.of(match.group("names").split(AND));
    }

    private static List<String> each(List<String> names, String template) {
        // The name comes before anything that the statement quotes, which may have an @ of its own.
        int quote = template.replace('\'', '"').concat("\"").indexOf('"');
        return names.stream()
                .map(name -> template.substring(0, quote).replace("@", name) + template.substring(quote))
                .toList();
    }

    private static String literals(String text) {
        return Pattern.compile(LITERAL)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(", "));
    }

    /** "The values of a and b are unique" may or may not mean across both. */
    private List<String> distinct(Matcher match) {
        return names(match).size() == 1 ? each(names(match), "distinct(@)") : List.of();
    }

    /** "The tree" is understood only where there is just one. */
    private List<String> nodes(Matcher match) {
        List<String> all = match.group("kind").equalsIgnoreCase("tree") ? trees : lists;
        return all.size() == 1 || match.group("which").matches("(?i)each|both.*") ? all : List.of();
    }

    private List<String> calls(Matcher match) {
        String counted =
                Set.copyOf(names(match)).equals(methods) ? "calls" : "calls(" + String.join(", ", names(match)) + ")";
        return List.of(counted + " <= " + match.group("most"));
    }

    private static List<String> characters(Matcher match) {
        String kinds = ALPHABETS.stream().map(Alphabet::words).collect(Collectors.joining("|"));
        Matcher item = Pattern.compile(
                        "\\G(?:(?<kind>" + kinds + ")|(?:(?:the )?(?:characters?|letters?|digits?) )?'(?<one>.)')"
                                + "(?:(?:,? (?:and/or|and|or) |, ?)(?=.)|$)",
                        Pattern.CASE_INSENSITIVE)
                .matcher(match.group("alphabet"));
        StringBuilder characters = new StringBuilder();
        int end = 0;
        for (; item.find(); end = item.end()) {
            String one = item.group("one");
            // A range from a character to itself, so that a dash is never taken for one.
            characters.append(one != null ? one + "-" + one : alphabet(item.group("kind")));
        }
        String quoted = characters.toString().replace("\\", "\\\\").replace("\"", "\\\"");
        return end == match.group("alphabet").length() ? each(names(match), "chars(@, \"" + quoted + "\")") : List.of();
    }

    private static String alphabet(String words) {
        return ALPHABETS.stream()
                .filter(alphabet -> words.matches("(?i)" + alphabet.words()))
                .findFirst()
                .orElseThrow()
                .characters();
    }
}
