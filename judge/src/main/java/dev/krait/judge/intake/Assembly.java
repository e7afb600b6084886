package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Source;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes whole programs of some of a hand-in's sources, adding what they need of its other files. */
final class Assembly {
    /** "a (2).c" is a later copy than "a (1).c", and that than "a.c". */
    private static final Comparator<HandedFile> AGE = Comparator.comparing(
            file -> Folders.name(file.path()),
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));

    private final Names names;
    private final Mentions mentions;
    private final List<HandedFile> files;

    Assembly(Names names, Mentions mentions, List<HandedFile> files) {
        this.names = names;
        this.mentions = mentions;
        this.files = latest(files);
    }

    private static List<HandedFile> latest(List<HandedFile> files) {
        Map<String, HandedFile> byName = new LinkedHashMap<>();
        files.forEach(file -> byName.merge(file.fullName(), file, BinaryOperator.maxBy(AGE)));
        return List.copyOf(byName.values());
    }

    /** The sources with what they use, and with the headers and settings that the test picks out as theirs. */
    List<HandedFile> program(List<HandedFile> sources, Predicate<HandedFile> beside) {
        if (sources.isEmpty() || files.size() == 1) {
            return sources;
        }
        Stream<HandedFile> implied = files.stream()
                .filter(file -> file.fault().isEmpty()
                        && (Languages.isHeader(file.name()) || file.name().equals("package.json"))
                        && beside.test(file));
        return mentions.withUsed(
                Stream.concat(withOneMain(inOneLanguage(latest(sources))).stream(), implied)
                        .toList(),
                files);
    }

    /** A script that makes test data does not stand in the way of the only language that reads the input. */
    private List<HandedFile> inOneLanguage(List<HandedFile> sources) {
        List<List<HandedFile>> wholes =
                sources.stream()
                        .collect(Collectors.groupingBy(file -> file.language().map(Language::id)))
                        .values()
                        .stream()
                        .filter(mentions::isWhole)
                        .toList();
        boolean named = sources.stream().anyMatch(this::hasLeadingName);
        return wholes.size() == 1 && !named ? wholes.get(0) : sources;
    }

    private boolean hasLeadingName(HandedFile file) {
        return Folders.isNamedLike(Folders.stem(file.name()), "main")
                || !names.ofFile(file.name()).isEmpty();
    }

    /** Of several C or C++ files with a main, one that is called so or after the problem is the program. */
    private List<HandedFile> withOneMain(List<HandedFile> sources) {
        List<HandedFile> mains = sources.stream()
                .filter(file -> Mentions.isLinked(file) && mentions.canStart(file))
                .toList();
        List<HandedFile> named = mains.stream().filter(this::hasLeadingName).toList();
        return sources.stream()
                .filter(file -> named.size() != 1 || named.contains(file) || !mains.contains(file))
                .toList();
    }

    /** What is named after a problem may be only a class, which a Main beside it starts. */
    List<HandedFile> withCaller(List<HandedFile> sources, Problem problem) {
        List<HandedFile> unnamed = files.stream()
                .filter(file -> file.isSource() && names.of(file).isEmpty() && !sources.contains(file))
                .toList();
        if (unnamed.isEmpty()
                || mentions.isWhole(sources)
                || sources.stream().anyMatch(file -> hasDriver(file, problem))) {
            return sources;
        }
        List<HandedFile> callers = unnamed.stream()
                .filter(caller -> mentions.canStart(caller) && completes(caller, sources))
                .toList();
        return callers.size() == 1
                ? Stream.concat(sources.stream(), callers.stream()).toList()
                : sources;
    }

    /** In C a prototype will do, so a caller need not name the file. */
    private boolean completes(HandedFile caller, List<HandedFile> sources) {
        List<HandedFile> used = mentions.withUsed(List.of(caller), files);
        boolean linked = Mentions.isLinked(caller)
                && sources.stream().allMatch(own -> Mentions.isLinked(own) && !mentions.canStart(own));
        return (linked || sources.stream().anyMatch(used::contains))
                && mentions.isWhole(
                        Stream.concat(used.stream(), sources.stream()).toList());
    }

    private static boolean hasDriver(HandedFile file, Problem problem) {
        return file.language()
                .map(language -> problem.rules().drivers().get(language.id()))
                .filter(driver -> driver.detect().matcher(Mentions.code(file)).find())
                .isPresent();
    }

    /** The folders around all the files are left out of their names. */
    static Source source(Path place, List<HandedFile> program) {
        int depth = program.stream().mapToInt(program.get(0)::nearness).min().orElseThrow();
        Map<String, Path> named = new TreeMap<>();
        program.forEach(file -> named.put(file.nameFrom(depth), file.path()));
        return new Source(place, named, Optional.empty(), Optional.empty());
    }
}
