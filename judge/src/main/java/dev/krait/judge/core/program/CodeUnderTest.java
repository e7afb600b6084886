package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.UnitSuite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A submission's files, arranged as a problem's unit tests expect them, and without those that the tests bring. */
final class CodeUnderTest {
    private static final Pattern NEVER_USED =
            Pattern.compile("(?s)(?:.*/)?(?:conftest\\.py|module-info\\.java)|.*\\.(?:class|jar|pyc)|krait-.*");
    private static final Pattern OWN_JUNIT_TEST = Pattern.compile("\\bimport\\s++(?:static\\s++)?(?:org\\.)?junit\\b");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*+package\\s++([^;\\s]++)\\s*+;");

    private final Language language;
    private final Map<String, Outline> tests = new TreeMap<>();
    private final Source source;
    private final FileSet files;
    private final Map<String, Outline> outlines = new TreeMap<>();

    /** The files are those of the source, with their text decoded. */
    CodeUnderTest(Source given, FileSet read, Language language, UnitSuite suite) {
        this.language = language;
        suite.sources().names().forEach(name -> tests.put(name, outline(suite.sources(), name)));
        boolean java = suite.framework() == UnitSuite.Framework.JUNIT;
        String root = java ? "" : importRoot(read);
        UnaryOperator<String> placed = name -> name.startsWith(root) ? name.substring(root.length()) : name;
        FileSet all = read.filter(name -> !name.startsWith(root))
                .with(read.filter(name -> name.startsWith(root)).mapNames(placed))
                .filter(NEVER_USED.asMatchPredicate().negate());
        Map<String, Path> paths = new TreeMap<>();
        given.files().forEach((name, path) -> paths.put(placed.apply(name), path));
        this.source = new Source(given.place(), paths, given.language(), Optional.empty());
        FileSet own = all.filter(name -> replacement(name, java).isEmpty() && !(java && isOwnTest(all, name)));
        this.files = java ? inPackageOfTests(own) : own;
        files.filter(language::isSource).names().forEach(name -> outlines.put(name, outline(files, name)));
        all.names().forEach(name -> replacement(name, java).ifPresent(test -> checkReplaced(test, all, name)));
        if (outlines.isEmpty()) {
            throw new BuildException("no source in " + language.name() + ", other than tests");
        }
        requireRealAssertions();
    }

    private Outline outline(FileSet among, String name) {
        return Outline.of(language, among.text(name).orElseThrow());
    }

    Source source() {
        return source;
    }

    FileSet files() {
        return files;
    }

    /** The submission's sources that the tests import or name. */
    List<String> usedByTests() {
        return outlines.keySet().stream()
                .filter(name -> isUsedBy(tests.values(), name, Objects.requireNonNull(outlines.get(name))))
                .toList();
    }

    /** Those of some of the tests' sources that the submission uses, directly or through one another. */
    FileSet usedOf(FileSet helpers) {
        List<Outline> users = new ArrayList<>(outlines.values());
        Set<String> used = new HashSet<>();
        for (int i = 0; i < users.size(); i++) {
            for (String name : helpers.names()) {
                Outline helper = Objects.requireNonNull(tests.get(name));
                if (isUsedBy(List.of(users.get(i)), name, helper) && used.add(name)) {
                    users.add(helper);
                }
            }
        }
        return helpers.filter(used::contains);
    }

    private static boolean isUsedBy(Collection<Outline> users, String name, Outline used) {
        return users.stream()
                .anyMatch(user -> user.uses(name, () -> used)
                        || user.names(name)
                        || user.strings().contains(Folders.stem(Outline.fileName(name))));
    }

    /** The folders that hold Python modules, the outermost first. */
    List<String> moduleFolders() {
        return outlines.keySet().stream()
                .sorted(Project.LIKELIEST_FIRST)
                .filter(name -> name.contains("/"))
                .map(name -> name.substring(0, name.lastIndexOf('/')))
                .distinct()
                .toList();
    }

    /** The outermost folder, with its slash, that holds a module or package which the tests import. */
    private String importRoot(FileSet read) {
        Set<String> own = tests.keySet().stream().map(Outline::fileName).collect(Collectors.toSet());
        return read.filter(name -> language.isSource(name) && !own.contains(Outline.fileName(name))).names().stream()
                .sorted(Project.LIKELIEST_FIRST)
                .flatMap(name -> Pattern.compile("[^/]++")
                        .matcher(name)
                        .results()
                        .filter(part -> isImported(part.group()))
                        .map(part -> name.substring(0, part.start())))
                .findFirst()
                .orElse("");
    }

    private boolean isImported(String name) {
        return tests.values().stream()
                .anyMatch(test ->
                        test.imports().contains(Folders.stem(name)) || (name.endsWith(".py") && test.names(name)));
    }

    /** A scratch class named Test, which nothing uses, would hide JUnit's annotation from the tests. */
    private boolean isOwnTest(FileSet all, String name) {
        if (Outline.fileName(name).equals("Test.java")) {
            return all.filter(other -> language.isSource(other) && !other.equals(name)).names().stream()
                    .noneMatch(other ->
                            !isJunit(all, other) && outline(all, other).words().contains("Test"));
        }
        return language.isSource(name) && isJunit(all, name);
    }

    private static boolean isJunit(FileSet all, String name) {
        return OWN_JUNIT_TEST.matcher(all.text(name).orElseThrow()).find();
    }

    /** The file of the tests that takes the place of a submitted one. */
    private Optional<String> replacement(String name, boolean java) {
        return tests.keySet().stream()
                .filter(test -> java ? Outline.fileName(test).equals(Outline.fileName(name)) : test.equals(name))
                .findFirst();
    }

    /** With a solution among the tests, every submission would get that solution's result. */
    private void checkReplaced(String test, FileSet submitted, String name) {
        Outline theirs = Objects.requireNonNull(tests.get(test));
        boolean usedByOthers = isUsedBy(
                tests.values().stream().filter(other -> !other.equals(theirs)).toList(), test, theirs);
        if (usedByOthers
                && Collections.disjoint(theirs.imports(), Set.of("junit", "unittest", "pytest"))
                && !theirs.code().equals(outline(submitted, name).code())
                && usedByTests().isEmpty()) {
            throw new JudgeException("the unit tests would use nothing of the submission, as they have their own "
                    + test + "; if that is what students write, take it out of the tests");
        }
    }

    /** An IDE puts new classes into a package of its own choice, from which the tests could not reach them. */
    private FileSet inPackageOfTests(FileSet own) {
        List<String> texts = own.filter(language::isSource).names().stream()
                .map(name -> outline(own, name).code())
                .toList();
        List<String> theirs = tests.values().stream().map(Outline::code).toList();
        List<String> from = packagesOf(texts);
        List<String> to = packagesOf(theirs);
        if (from.size() != 1 || to.size() != 1 || from.equals(to)) {
            return own;
        }
        Pattern qualified = Pattern.compile("(?<![\\w.])" + Pattern.quote(from.get(0)) + "\\.[A-Z*]");
        if (!from.get(0).isEmpty()
                && Stream.concat(texts.stream(), theirs.stream()).anyMatch(qualified.asPredicate())) {
            return own;
        }
        String statement = to.get(0).isEmpty() ? "" : "package " + to.get(0) + "; ";
        return own.mapBytes((name, bytes) -> language.isSource(name)
                ? (statement + PACKAGE.matcher(new String(bytes, UTF_8)).replaceFirst("")).getBytes(UTF_8)
                : bytes);
    }

    private static List<String> packagesOf(List<String> codes) {
        return codes.stream()
                .map(code -> PACKAGE.matcher(code)
                        .results()
                        .map(found -> found.group(1))
                        .findFirst()
                        .orElse(""))
                .distinct()
                .toList();
    }

    /** A class in the tests' own package would take the place of one that they import with a star. */
    private void requireRealAssertions() {
        for (String name : List.of("Assert", "Assertions")) {
            if (outlines.values().stream().anyMatch(own -> own.types().contains(name))
                    && tests.values().stream().anyMatch(test -> test.words().contains(name))) {
                throw new BuildException("no class may be named " + name + ", as JUnit's is");
            }
        }
    }
}
