package dev.krait.judge.core.yaml;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.base.Spelling;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A place in a YAML file, which may hold nothing. A scalar keeps the text that was typed until it is asked for a type,
 * and every error names the file and the line.
 */
public final class Yaml {
    public static final long MOST_BYTES = 16 * Quantities.MIB;
    public static final Yaml NOTHING = new Yaml("", "", 1, null);

    private static final int DEEPEST = 50;
    private static final int LONGEST_NUMBER = 10_000;

    private final String file;
    private final String key;
    private final int line;
    private final @Nullable Node node;
    private final boolean typedNull;
    /** Entries from other maps, for the keys that this one lacks. Each still names its own file. */
    private final Map<String, Yaml> inherited;

    /** SnakeYAML's reader copies all that it has looked ahead at for each KiB, which is quadratic in a long word. */
    private static final class WholeText extends StreamReader {
        private final int[] points;

        WholeText(String text) {
            super(text);
            this.points = text.codePoints().toArray();
        }

        @Override
        public int peek(int ahead) {
            return getIndex() + ahead < points.length ? points[getIndex() + ahead] : 0;
        }

        @Override
        public String prefix(int length) {
            return new String(points, getIndex(), Math.min(length, points.length - getIndex()));
        }

        @Override
        public String prefixForward(int length) {
            String prefix = prefix(length);
            forward(length);
            return prefix;
        }
    }

    private Yaml(String file, String key, int line, @Nullable Node node) {
        this(file, key, line, node, Map.of());
    }

    private Yaml(String file, String key, int line, @Nullable Node node, Map<String, Yaml> inherited) {
        this.inherited = inherited;
        this.file = file;
        this.key = key;
        this.line = node == null || node.getStartMark() == null
                ? line
                : node.getStartMark().getLine() + 1;
        this.node = node == null || node.getTag().equals(Tag.NULL) ? null : node;
        this.typedNull = this.node == null
                && node instanceof ScalarNode scalar
                && scalar.getValue().equals("null");
    }

    /** A file that does not exist holds nothing. */
    public static Yaml read(Path file) {
        return read(file, UnaryOperator.identity());
    }

    public static Yaml read(Path file, UnaryOperator<String> prepare) {
        boolean exists = Files.exists(file, NOFOLLOW_LINKS);
        return parse(file.toString(), exists ? prepare.apply(Text.read(Folders.read(file, MOST_BYTES))) : "");
    }

    /** A value from a file in another syntax, which gets the same checks and messages. Blank text is no value. */
    public static Yaml value(Path file, int line, String key, String text) {
        return new Yaml(
                file.toString(),
                key,
                line,
                text.isBlank() ? null : new ScalarNode(Tag.STR, text, null, null, ScalarStyle.PLAIN));
    }

    public static Yaml parse(String file, String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit((int) MOST_BYTES);
        options.setNestingDepthLimit(DEEPEST);
        options.setMergeOnCompose(true);
        try {
            Composer composer = new Composer(new ParserImpl(new WholeText(text), options), new Resolver(), options);
            return new Yaml(file, "", 1, composer.getSingleNode());
        } catch (MarkedYAMLException e) {
            String place =
                    e.getProblemMark() == null ? "" : ":" + (e.getProblemMark().getLine() + 1);
            throw new InputException(file + place + ": not valid YAML: " + e.getProblem());
        } catch (YAMLException e) {
            throw new InputException(file + ": not valid YAML: " + e.getMessage());
        }
    }

    public boolean isPresent() {
        return node != null;
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    public Yaml get(String name) {
        return entries().getOrDefault(name, new Yaml(file, name, line, null));
    }

    /** This place if it holds something, else the other. */
    public Yaml or(Yaml other) {
        return isPresent() ? this : other;
    }

    public Optional<Yaml> optional() {
        return isPresent() ? Optional.of(this) : Optional.empty();
    }

    /** This map, with the other's entries for the keys that it lacks. */
    public Yaml over(Yaml other) {
        Map<String, Yaml> all = entries();
        if (!isMap() || !other.isMap()) {
            return or(other);
        }
        other.entries().forEach(all::putIfAbsent);
        return new Yaml(file, key, line, node, all);
    }

    /** In the order of the file. */
    public Map<String, Yaml> entries() {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        if (node == null) {
            return entries;
        }
        if (!(node instanceof MappingNode map)) {
            throw error("must be a map of keys to values");
        }
        for (NodeTuple entry : map.getValue()) {
            Yaml place = new Yaml(file, key, line, entry.getKeyNode());
            String name = place.text("");
            if (entries.put(name, new Yaml(file, name, line, entry.getValueNode())) != null) {
                throw place.error("has the key \"" + name + "\" twice");
            }
        }
        inherited.forEach(entries::putIfAbsent);
        return entries;
    }

    /** A lone value counts as a list of one. */
    public List<Yaml> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .map(item -> new Yaml(file, key, line, item))
                    .toList();
        }
        return isPresent() ? List.of(this) : List.of();
    }

    public String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(isPresent() ? "must be a single value, not a list or a map" : "is missing");
    }

    public String text(String otherwise) {
        return isPresent() ? text() : otherwise;
    }

    public String fileName() {
        if (!FileSet.isRelativeName(text())) {
            throw error("must be a relative file name, not \"" + text() + "\"");
        }
        return text();
    }

    public List<String> texts() {
        return items().stream().map(Yaml::text).toList();
    }

    /** The lines of a text, or of a list of texts, each a place of its own with its line number. Blank lines are kept. */
    public List<Yaml> lines() {
        List<Yaml> lines = new ArrayList<>();
        for (Yaml item : items()) {
            boolean block = item.node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
            if (!block
                    && item.isScalar()
                    && item.spansLines()
                    && !item.text().strip().contains("\n")) {
                throw item.error("has several lines, which YAML joins into one; write \"" + key + ": |\" above them");
            }
            int number = item.line;
            for (String text : item.text("").lines().toList()) {
                number += block ? 1 : 0;
                lines.add(new Yaml(file, key, number, new ScalarNode(Tag.STR, text, null, null, ScalarStyle.PLAIN)));
            }
        }
        return lines;
    }

    private boolean spansLines() {
        return node != null && node.getEndMark() != null && node.getEndMark().getLine() >= line;
    }

    /** A list, or one text of words with spaces between them. */
    public List<String> words() {
        return isScalar()
                ? Pattern.compile("\\s+")
                        .splitAsStream(text())
                        .filter(word -> !word.isEmpty())
                        .toList()
                : texts();
    }

    public boolean flag(boolean otherwise) {
        return switch (text(Boolean.toString(otherwise)).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error("must be true or false, not \"" + text() + "\"");
        };
    }

    public double number(double least, double most) {
        String range = "must be a number from " + Quantities.number(least, 3) + " to " + Quantities.number(most, 3);
        if (text().length() > LONGEST_NUMBER) {
            throw error(range + ", of at most " + LONGEST_NUMBER + " characters");
        }
        try {
            double value = new BigDecimal(text().strip()).doubleValue();
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw error(range + ", not \"" + text() + "\"");
        }
        throw error(range + ", not " + text());
    }

    public double number(double least, double most, double otherwise) {
        return isPresent() ? number(least, most) : otherwise;
    }

    public long integer(long least, long most) {
        double value = number((double) least, (double) most);
        if (value != Math.rint(value)) {
            throw error("must be a whole number, not " + text());
        }
        return (long) value;
    }

    public long integer(long least, long most, long otherwise) {
        return isPresent() ? integer(least, most) : otherwise;
    }

    public Pattern pattern() {
        try {
            return Pattern.compile(text(), Pattern.MULTILINE);
        } catch (PatternSyntaxException e) {
            throw error("is not a regular expression: " + e.getDescription());
        }
    }

    /** A message for each key of this map that is not among the known ones. */
    public List<String> unknownKeys(Set<String> known) {
        return entries().entrySet().stream()
                .filter(entry -> !known.contains(entry.getKey()))
                .map(entry -> entry.getValue().describe("is not a known key"))
                .toList();
    }

    public void refuseUnknownKeys(Set<String> known) {
        for (String name : entries().keySet()) {
            if (!known.contains(name)) {
                throw key(name).error("is not a known key" + Spelling.suggestion(name, known));
            }
        }
    }

    /** The place of one of this map's keys, which may be above that of its value. */
    public Yaml key(String name) {
        List<NodeTuple> entries = node instanceof MappingNode map ? map.getValue() : List.of();
        return entries.stream()
                .map(entry -> new Yaml(file, name, line, entry.getKeyNode()))
                .filter(place -> place.text("").equals(name))
                .findFirst()
                .orElseGet(() -> get(name));
    }

    /** Whether it holds nothing because it says {@code null}. */
    public boolean isTypedNull() {
        return typedNull;
    }

    /** For JSON that YAML has read as lists of its own: that JSON again. */
    public String asJson() {
        StringBuilder json = new StringBuilder();
        appendJson(json, 0);
        return json.toString();
    }

    private void appendJson(StringBuilder json, int depth) {
        if (depth > DEEPEST || json.length() > MOST_BYTES) {
            throw error("is too large once its aliases are replaced");
        }
        if (isList()) {
            json.append('[');
            String separator = "";
            for (Yaml item : items()) {
                item.appendJson(json.append(separator), depth + 1);
                separator = ",";
            }
            json.append(']');
        } else if (node instanceof ScalarNode scalar && !scalar.isPlain()) {
            json.append('"')
                    .append(JsonStringEncoder.getInstance().quoteAsString(text()))
                    .append('"');
        } else {
            json.append(text("null"));
        }
    }

    @Nullable
    Node node() {
        return node;
    }

    /** Equal except for layout, quotes, comments and the order of keys. */
    public boolean saysTheSameAs(Yaml other) {
        return saysTheSameAs(other, 0);
    }

    private boolean saysTheSameAs(Yaml other, int depth) {
        if (depth > DEEPEST || isMap() != other.isMap() || isList() != other.isList()) {
            return false;
        }
        if (isMap()) {
            Map<String, Yaml> others = other.entries();
            return entries().keySet().equals(others.keySet())
                    && others.entrySet().stream()
                            .allMatch(entry -> get(entry.getKey()).saysTheSameAs(entry.getValue(), depth + 1));
        }
        if (isList()) {
            List<Yaml> own = items();
            List<Yaml> others = other.items();
            return own.size() == others.size()
                    && IntStream.range(0, own.size()).allMatch(i -> own.get(i).saysTheSameAs(others.get(i), depth + 1));
        }
        return text("").equals(other.text(""));
    }

    public String location() {
        return file + ":" + line;
    }

    public String describe(String complaint) {
        return location() + ": " + (key.isEmpty() ? "" : key + " ") + complaint;
    }

    public InputException error(String complaint) {
        return new InputException(describe(complaint));
    }
}
