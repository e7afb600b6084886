package dev.krait.judge.core.program;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.SubmissionRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sources and headers that may hold several programs. It tells which files start one, and which files each one uses. */
public final class Project {
    private static final Pattern LEFTOVER = Pattern.compile("(?i)tempCodeRunnerFile"
            + "|(?:(?<![a-z])|(?-i:(?=[A-Z])))(?:old|copy|backup|bak|draft|scratch|te?mp)(?-i:(?![a-z]))");

    /** For paths. */
    static final Comparator<String> LIKELIEST_FIRST = Comparator.comparing(Project::isLeftover)
            .thenComparingLong(Project::depth)
            .thenComparing(Comparator.naturalOrder());

    /** Finding all that a start uses is costly, so it is done for this many at most. */
    private static final int MOST_EXAMINED = 50;

    private final Map<String, Outline> outlines;
    private final List<String> names;
    private final Map<String, List<String>> direct = new HashMap<>();

    /** The outlines are by path. */
    public Project(Map<String, Outline> outlines) {
        this.outlines = outlines;
        this.names = outlines.keySet().stream().sorted(LIKELIEST_FIRST).toList();
    }

    /** The files that are code in one language. */
    public static Project of(FileSet files, Language language) {
        Map<String, Outline> outlines = new TreeMap<>();
        files.names().stream()
                .filter(language::isCode)
                .forEach(name ->
                        outlines.put(name, Outline.of(language, files.text(name).orElseThrow())));
        return new Project(outlines);
    }

    private static boolean isLeftover(String path) {
        return LEFTOVER.matcher(path).find();
    }

    private static long depth(String path) {
        return path.chars().filter(character -> character == '/').count();
    }

    Collection<Outline> outlines() {
        return outlines.values();
    }

    private Outline outline(String name) {
        return requireNonNull(outlines.get(name));
    }

    /** Whether a file holds the class that the problem's driver for its language calls. */
    public static boolean holdsClass(Outline file, SubmissionRules rules) {
        Driver driver = rules.drivers().get(file.language().id());
        return driver != null && driver.detect().matcher(file.code()).find();
    }

    List<String> classFiles(SubmissionRules rules) {
        return names.stream().filter(name -> holdsClass(outline(name), rules)).toList();
    }

    /**
     * The files that start a solution, the likeliest first: one that reads the input or is the problem's class, is not
     * named like a leftover, is named "main" or after the problem, is used by no other, and lies outermost.
     */
    public List<String> starts(Problem problem) {
        List<String> classes = classFiles(problem.rules());
        List<String> starts = new ArrayList<>(starts(problem.name()));
        Set<String> solving = new HashSet<>();
        List<String> unused = new ArrayList<>(classes);
        for (String start : starts.subList(0, Math.min(starts.size(), MOST_EXAMINED))) {
            List<String> used = usedBy(List.of(start));
            if (used.stream().anyMatch(name -> outline(name).readsInput() || classes.contains(name))) {
                solving.add(start);
            }
            unused.removeAll(used);
        }
        unused.stream()
                .filter(name -> !Languages.isHeader(name) && !starts.contains(name))
                .forEach(starts::add);
        starts.sort(Comparator.comparing(name -> !solving.contains(name) && !classes.contains(name)));
        return starts;
    }

    /** The files that start a program which need not read any input, the likeliest first. */
    List<String> starts(String programName) {
        Set<String> used = used();
        return names.stream()
                .filter(name -> outline(name).canStart() && !Languages.isHeader(name))
                .filter(name -> outline(name).language().sources().entries().isEmpty()
                        || rankOfName(name, programName) < Integer.MAX_VALUE
                        || !(used.contains(name) || Outline.fileName(name).startsWith("__")))
                .sorted(likelihood(programName, used))
                .toList();
    }

    /** Whether only the alphabet sets the likeliest start before the next. */
    boolean isAmbiguous(String programName) {
        List<String> starts = starts(programName);
        return starts.size() > 1 && likelihood(programName, used()).compare(starts.get(0), starts.get(1)) == 0;
    }

    private Set<String> used() {
        return names.stream().flatMap(name -> usedDirectlyBy(name).stream()).collect(Collectors.toSet());
    }

    private Comparator<String> likelihood(String programName, Set<String> used) {
        return Comparator.comparing((String name) -> isLeftover(name) && !Folders.isFileNamedLike(name, programName))
                .thenComparingInt(name -> rankOfName(name, programName))
                .thenComparing(used::contains)
                .thenComparingLong(name -> rankOfName(name, programName) < Integer.MAX_VALUE ? depth(name) : 0)
                .thenComparing(name -> !outline(name).readsInput())
                .thenComparingLong(Project::depth);
    }

    private int rankOfName(String name, String programName) {
        List<String> wanted = new ArrayList<>(outline(name).language().sources().entries());
        wanted.addAll(List.of("main", programName));
        for (int rank = 0; rank < wanted.size(); rank++) {
            if (Folders.isFileNamedLike(name, Folders.stem(wanted.get(rank)))) {
                return rank;
            }
        }
        return Integer.MAX_VALUE;
    }

    private List<String> usedDirectlyBy(String user) {
        return direct.computeIfAbsent(
                user,
                unused -> names.stream()
                        .filter(other -> !other.equals(user)
                                && outline(user)
                                        .language()
                                        .canUse(outline(other).language())
                                && outline(user).uses(other, () -> outline(other)))
                        .sorted(nearestTo(List.of(user)))
                        .toList());
    }

    /** Two versions of a project may lie side by side, each in its own folder. */
    private static Comparator<String> nearestTo(List<String> users) {
        return Comparator.comparingLong(name -> -users.stream()
                .mapToLong(user ->
                        depth(name.substring(0, Math.max(0, Arrays.mismatch(name.toCharArray(), user.toCharArray())))))
                .max()
                .orElse(0));
    }

    /** The files to compile for a program with these roots. A source that another includes is compiled as part of that. */
    List<String> compiledFor(List<String> roots) {
        List<String> used = usedBy(roots.stream().filter(outlines::containsKey).toList());
        Set<String> included = used.stream()
                .filter(name -> outline(name).language().sources().includes())
                .flatMap(name -> usedDirectlyBy(name).stream())
                .collect(Collectors.toSet());
        return used.stream().filter(name -> !included.contains(name)).toList();
    }

    /** Those of the other starts that a program has no sign of needing. A helper may have a main for its own tests. */
    public List<String> unrelatedTo(String start, List<String> starts) {
        List<String> used = reach(List.of(start), name -> true);
        boolean byName = !outline(start).language().sources().includes();
        return starts.stream()
                .filter(other -> !used.contains(other))
                .filter(other -> !byName || used.stream().noneMatch(user -> mentions(outline(user), other)))
                .toList();
    }

    /** A module can be loaded by a name in a string, and a class by reflection. */
    private static boolean mentions(Outline user, String path) {
        String stem = Folders.stem(Outline.fileName(path));
        return user.names(path) || (!stem.equalsIgnoreCase("main") && user.names(stem));
    }

    private List<String> usedBy(List<String> roots) {
        return reach(roots, name -> !outline(name).canStart());
    }

    /** The roots, with all that they use by name, and with those linkable files that define what they lack. */
    private List<String> reach(List<String> roots, Predicate<String> linkable) {
        List<String> reached = new ArrayList<>(roots);
        Set<String> defined = new HashSet<>();
        roots.forEach(root -> defined.addAll(outline(root).definitions()));
        Set<String> wanted = new HashSet<>();
        for (int i = 0; i < reached.size(); i++) {
            Outline user = outline(reached.get(i));
            wanted.addAll(user.words());
            defined.addAll(user.definitions());
            for (String other : usedDirectlyBy(reached.get(i))) {
                boolean declaredElsewhere = !user.language().sources().includes()
                        && defined.contains(Folders.stem(Outline.fileName(other)));
                if (!declaredElsewhere && !reached.contains(other) && !hasNamesake(other, reached)) {
                    reached.add(other);
                }
            }
            if (i == reached.size() - 1) {
                wanted.removeAll(defined);
                nextLinked(roots, reached, wanted, linkable).ifPresent(reached::add);
            }
        }
        return reached;
    }

    /** Of two classes with one name, the second is an old copy. Headers and modules may well share a name. */
    private boolean hasNamesake(String name, List<String> reached) {
        return !Languages.isHeader(name)
                && outline(name).language().sources().entries().isEmpty()
                && reached.stream().map(Outline::fileName).anyMatch(Outline.fileName(name)::equals);
    }

    /** One at a time, so that of two files that define the same names only the likelier is taken. */
    private Optional<String> nextLinked(
            List<String> roots, List<String> reached, Set<String> wanted, Predicate<String> linkable) {
        Set<String> taken = new HashSet<>(reached);
        List<Language> languages =
                roots.stream().map(root -> outline(root).language()).toList();
        List<Outline> users = reached.stream().map(this::outline).toList();
        Set<String> externs =
                users.stream().flatMap(user -> user.externs().stream()).collect(Collectors.toSet());
        Stream<Predicate<String>> signs = Stream.of(
                name -> users.stream().anyMatch(user -> user.includesHeaderOf(name)) && !hasNamesake(name, reached),
                name -> outline(name).definitions().stream().anyMatch(wanted::contains),
                name -> !isLeftover(name)
                        && externs.stream().anyMatch(outline(name).words()::contains));
        return signs.flatMap(sign -> names.stream()
                        .filter(name -> !taken.contains(name)
                                && languages.contains(outline(name).language()))
                        .filter(name -> !Languages.isHeader(name) && linkable.test(name) && sign.test(name))
                        .min(nearestTo(roots))
                        .stream())
                .findFirst();
    }
}
