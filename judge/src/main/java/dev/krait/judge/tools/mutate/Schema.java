package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A solution's sources with many mutations written into them. A mutation's number is its index in {@link #mutations}. */
final class Schema {
    private static final String MARK = "/*krait-mutations";
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** What a compiler says of a line that is wrong, and of one that led to an error elsewhere. */
    private static final List<String> COMPLAINTS =
            List.of(" (?:fatal )?error", " +(?:required from here|note: in (?:expansion|instantiation) of)");

    /**
     * How a schema is written.
     *
     * @param prelude declarations for each changed file
     * @param support the files that the prelude needs
     */
    record Style(String prelude, FileSet support, Function<Choice, String> writer) {}

    /**
     * A site and its mutations.
     *
     * @param original the site's own text
     * @param nested the same, with the sites within it written out
     * @param first the number of the first variant; the others follow on
     * @param variants the site's text with each mutation
     */
    record Choice(Site.Shape shape, String original, String nested, int first, List<String> variants) {
        int last() {
            return first + variants.size() - 1;
        }

        /** Joins what a format makes of each variant's number, its text and the original text. */
        String each(String format) {
            return IntStream.rangeClosed(first, last())
                    .mapToObj(number ->
                            String.format(Locale.ROOT, format, number, variants.get(number - first), original))
                    .collect(Collectors.joining());
        }

        /** As {@link #each}, in a language with C's comments. An error in a variant is then blamed on it alone. */
        String eachMarked(String format) {
            return each(marked("%1$d", format));
        }

        /** An error in this code is blamed on all the variants. */
        String marked(String code) {
            return marked(each("%d "), code);
        }

        private static String marked(String numbers, String code) {
            return "\n" + MARK + " " + numbers + "*/\n" + code + "\n" + MARK + "*/\n";
        }
    }

    private final Style style;
    private final List<Mutation> mutations = new ArrayList<>();
    private final Map<String, String> texts = new TreeMap<>();

    Schema(Style style, List<Dialect.Parsed> files, List<Mutation> wanted) {
        this.style = style;
        for (Dialect.Parsed parsed : files) {
            SourceFile file = parsed.file();
            NavigableMap<Site, List<Mutation>> sites = wanted.stream()
                    .filter(mutation -> mutation.file().name().equals(file.name()))
                    .collect(Collectors.groupingBy(
                            mutation -> mutation.site().orElseThrow(),
                            () -> new TreeMap<>(Site.OUTER_FIRST),
                            Collectors.toList()));
            if (!sites.isEmpty()) {
                String rest =
                        write(file, new Span(parsed.preludeAt(), file.text().length()), sites);
                texts.put(file.name(), file.text().substring(0, parsed.preludeAt()) + style.prelude() + rest);
            }
        }
    }

    /** Writes a part of a file, and takes the sites within that part off the front of the map. */
    private String write(SourceFile file, Span part, NavigableMap<Site, List<Mutation>> sites) {
        StringBuilder written = new StringBuilder();
        int at = part.start();
        while (!sites.isEmpty() && sites.firstKey().span().start() < part.end()) {
            Map.Entry<Site, List<Mutation>> site = sites.pollFirstEntry();
            Span span = site.getKey().span();
            int first = mutations.size();
            mutations.addAll(site.getValue());
            List<String> variants =
                    site.getValue().stream().map(each -> each.appliedTo(span)).toList();
            Choice choice =
                    new Choice(site.getKey().shape(), span.in(file.text()), write(file, span, sites), first, variants);
            written.append(file.text(), at, span.start()).append(style.writer().apply(choice));
            at = span.end();
        }
        return written.append(file.text(), at, part.end()).toString();
    }

    List<Mutation> mutations() {
        return mutations;
    }

    FileSet files() {
        return texts.entrySet().stream()
                .map(file -> FileSet.of(file.getKey(), file.getValue().getBytes(UTF_8)))
                .reduce(style.support(), FileSet::with);
    }

    /** The mutations that a compiler's log blames. There may be none. */
    Set<Mutation> blamedBy(String log) {
        Set<Mutation> blamed = new HashSet<>();
        for (int i = 0; i < COMPLAINTS.size() && blamed.isEmpty(); i++) {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                String name =
                        Pattern.quote(file.getKey().substring(file.getKey().lastIndexOf('/') + 1));
                Set<String> lines = Pattern.compile("(?m)(?:^|/)" + name + ":(\\d+):(?:\\d+:)?" + COMPLAINTS.get(i))
                        .matcher(log)
                        .results()
                        .map(found -> found.group(1))
                        .collect(Collectors.toSet());
                blameLines(file.getValue(), lines, blamed);
            }
        }
        return blamed;
    }

    /** A line belongs to the innermost marks around it. */
    private void blameLines(String text, Set<String> lines, Set<Mutation> blamed) {
        Deque<String> marks = new ArrayDeque<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            if (line.startsWith(MARK + " ")) {
                marks.push(line);
            } else if (line.startsWith(MARK)) {
                marks.poll();
            } else if (lines.contains(String.valueOf(number)) && !marks.isEmpty()) {
                numbersIn(marks.element()).forEach(each -> blamed.add(mutations.get(each)));
            }
        }
    }

    static Set<Integer> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .collect(Collectors.toSet());
    }
}
