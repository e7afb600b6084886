package dev.krait.judge.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Picture;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.tools.stress.Finding;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Saves a failing test for its author to look at, and says where: in the folder of {@code --out}, or else in the cache. */
public final class FailureFiles {
    private static final int KEPT_FOLDERS = 20;
    private static final List<String> CASE = List.of(".in", ".ans", ".out");

    private final Judge judge;
    private final Screen screen;
    private final Optional<Path> out;

    public FailureFiles(Judge judge, Screen screen, Optional<Path> out) {
        this.judge = judge;
        this.screen = screen;
        this.out = out;
    }

    /** For a test of the problem's own, which is on disk already: without {@code --out}, only its pictures are saved. */
    public void save(Problem problem, TestResult failure) {
        if (out.isPresent()) {
            saveCase(problem, failure, FileSet.EMPTY);
            return;
        }
        FileSet pictures = pictures(problem, failure);
        try {
            if (!pictures.names().isEmpty()) {
                showPictures(pictures, write(pictures, problem));
            }
        } catch (InputException e) {
            judge.warn("the picture was not saved: " + e.getMessage());
        }
    }

    /** Returns the input's file. An input that cannot be saved is printed in full, so that it is never lost. */
    public Optional<Path> save(Finding finding) {
        FileSet companion = finding.companion()
                .map(other -> caseFiles(other.result())
                        .filter(CASE::contains)
                        .mapNames(suffix -> "-" + StressReport.companionName(finding) + suffix))
                .orElse(FileSet.EMPTY);
        return saveCase(finding.submission().problem(), finding.reported().result(), companion);
    }

    private Optional<Path> saveCase(Problem problem, TestResult failure, FileSet companion) {
        FileSet data = caseFiles(failure).with(companion);
        FileSet pictures = pictures(problem, failure);
        try {
            Path stem = write(data.with(pictures), problem);
            String others = data.names().stream()
                    .filter(suffix -> !suffix.equals(".in"))
                    .map(suffix -> Folders.name(stem) + suffix.replaceFirst("/.*", "/"))
                    .distinct()
                    .collect(Collectors.joining(", "));
            screen.line("\nSaved as " + stem + ".in, with " + others
                    + (failure.evidence().whole() ? "" : " (only the start of the output was kept)"));
            showPictures(pictures, stem);
            return Optional.of(Path.of(stem + ".in"));
        } catch (InputException e) {
            screen.line(
                    "\nThe whole input:\n" + new String(failure.test().input().bytes(), UTF_8));
            if (out.isPresent()) {
                throw e;
            }
            judge.warn("the case was not saved: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** The files as a folder of tests has them, each named by what follows the test's name. */
    private static FileSet caseFiles(TestResult failure) {
        TestCase test = failure.test();
        FileSet files = FileSet.of(".in", test.input())
                .with(FileSet.of(".ans", test.answer()))
                .with(FileSet.of(".out", failure.evidence().output()))
                .with(test.readFiles().mapNames(name -> ".files/" + name));
        List<String> arguments = test.settings().arguments();
        // JSON is YAML too.
        return arguments.isEmpty()
                ? files
                : files.with(
                        FileSet.of(".yaml", new Json().with("args", arguments).toBytes(text -> text)));
    }

    /** Names the files "failing", or else "failing-2" and so on, with their suffixes. Returns the path without a suffix. */
    private Path write(FileSet bySuffix, Problem problem) {
        Path folder = out.orElseGet(() -> folderInCache(bySuffix));
        for (int number = 1; ; number++) {
            String stem = number == 1 ? "failing" : "failing-" + number;
            FileSet files = bySuffix.mapNames(suffix -> stem + suffix);
            if (out.isEmpty() || mayWrite(files, folder, stem, problem)) {
                // What was saved beside an earlier case would be taken for this one's.
                if (Files.exists(folder.resolve(stem + ".in"))) {
                    Stream.of("-shrunk", "-original")
                            .flatMap(kind -> CASE.stream().map(suffix -> stem + kind + suffix))
                            .filter(name -> !files.has(name))
                            .forEach(name -> Folders.delete(folder.resolve(name)));
                }
                OutputFile.write(folder, files);
                return folder.resolve(stem);
            }
        }
    }

    /**
     * Only an earlier saved failure is replaced, which is known by having all of its three files. It must not have
     * become a test of the problem, nor have arguments or files that would be taken for the new one's.
     */
    private static boolean mayWrite(FileSet files, Path folder, String stem, Problem problem) {
        Stream<String> given = Folders.filesUnder(folder.resolve(stem + ".files")).stream()
                .map(file -> folder.relativize(file).toString());
        Set<String> present = Stream.of(files.names().stream(), Stream.of(stem + ".yaml"), given)
                .flatMap(names -> names)
                .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .collect(Collectors.toSet());
        Path tests = Folders.real(problem.folder());
        return present.isEmpty()
                || (present.containsAll(List.of(stem + ".in", stem + ".ans", stem + ".out"))
                        && present.stream()
                                .allMatch(name -> files.has(name)
                                        && !Folders.real(folder.resolve(name)).startsWith(tests)));
    }

    private void showPictures(FileSet pictures, Path stem) {
        List<String> suffixes = pictures.names();
        if (!suffixes.isEmpty()) {
            screen.line(
                    suffixes.size() == 1
                            ? "\nPicture: " + stem + suffixes.get(0)
                            : "\nPictures: " + suffixes.size() + " in " + stem.getParent());
        }
    }

    private FileSet pictures(Problem problem, TestResult failure) {
        Map<String, FileSet.Entry> files = new TreeMap<>();
        try {
            List<Picture> pictures = judge.pictures().of(problem, failure);
            for (Picture picture : pictures) {
                String suffix = pictures.size() == 1 ? "." + Folders.extension(picture.name()) : "-" + picture.name();
                files.put(suffix, new FileSet.Entry(picture.content(), false));
            }
        } catch (CancellationException e) {
            // After Ctrl-C nothing more can run, but what was found must still be reported.
            return FileSet.EMPTY;
        }
        return new FileSet(files);
    }

    private Path folderInCache(FileSet files) {
        Path all = judge.cacheFolder().resolve("failures");
        Folders.list(all).stream()
                .sorted(Comparator.comparingLong(folder -> -folder.toFile().lastModified()))
                .skip(KEPT_FOLDERS - 1)
                .forEach(Folders::delete);
        return all.resolve(new Digest()
                .add(files.entries().values().stream()
                        .map(file -> Digest.checksum(file.content()))
                        .toList())
                .hex()
                .substring(0, 8));
    }
}
