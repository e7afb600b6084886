package dev.krait.judge.cli;

import dev.krait.judge.explain.Picture;
import dev.krait.judge.explain.Pictures;
import dev.krait.judge.files.Digest;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.grade.TestResult;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.Screen;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

/** Saves a failing test for its author to look at, and says where. */
final class FailureFiles {
    private static final int KEPT_FOLDERS = 20;

    private final Workbench workbench;
    private final Builder builder;
    private final Optional<Path> out;

    FailureFiles(Workbench workbench, Builder builder, Optional<Path> out) {
        this.workbench = workbench;
        this.builder = builder;
        this.out = out;
    }

    /** The case is saved only in a folder that was asked for. Pictures go to the cache when there is none. */
    void save(Problem problem, TestResult failure) {
        Screen screen = workbench.screen();
        out.ifPresent(folder -> {
            Folders.write(folder.resolve("failing.in"), failure.test().input().bytes());
            Folders.write(folder.resolve("failing.ans"), failure.test().answer().bytes());
            Folders.write(
                    folder.resolve("failing.out"), failure.evidence().output().bytes());
            screen.line("\nSaved as failing.in, failing.ans and failing.out in " + folder);
        });
        FileSet files = pictures(problem, failure);
        if (files.names().isEmpty()) {
            return;
        }
        try {
            Path folder = out.orElseGet(() -> folderInCache(files));
            files.writeTo(folder);
            screen.line(
                    files.names().size() == 1
                            ? "\nPicture: " + folder.resolve(files.names().get(0))
                            : "\nPictures: " + files.names().size() + " in " + folder);
        } catch (InputException e) {
            workbench.warn("the picture was not saved: " + e.getMessage());
        }
    }

    private FileSet pictures(Problem problem, TestResult failure) {
        Map<String, FileSet.Entry> files = new TreeMap<>();
        try {
            List<Picture> pictures = new Pictures(builder, workbench.scratch(), workbench::warn).of(problem, failure);
            for (Picture picture : pictures) {
                String name = pictures.size() == 1
                        ? "failing." + Folders.extension(picture.name())
                        : "failing-" + picture.name();
                files.put(name, new FileSet.Entry(picture.content().bytes(), false));
            }
        } catch (CancellationException e) {
            // After Ctrl-C nothing more can run, but what was found must still be reported.
            return FileSet.EMPTY;
        }
        return new FileSet(files);
    }

    private Path folderInCache(FileSet files) {
        Path all = workbench.cacheFolder().resolve("pictures");
        Folders.list(all).stream()
                .sorted(Comparator.comparingLong(folder -> -folder.toFile().lastModified()))
                .skip(KEPT_FOLDERS - 1)
                .forEach(Folders::delete);
        return all.resolve(new Digest().add(files).hex().substring(0, 8));
    }
}
