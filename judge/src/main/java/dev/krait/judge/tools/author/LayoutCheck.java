package dev.krait.judge.tools.author;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a package's folders, file names and group settings against the format. */
final class LayoutCheck {
    private static final Set<String> TOP_LEVEL = Set.of(
            "problem.yaml",
            "statement",
            "attachments",
            "solution",
            "data",
            "generators",
            "include",
            "submissions",
            "input_validators",
            "static_validator",
            "output_validator",
            "input_visualizer",
            "output_visualizer",
            "drivers",
            "problem_statement",
            "output_validators",
            "input_format_validators",
            "answer_validators",
            "graders");
    private static final Set<String> DATA_FOLDERS =
            Set.of("sample", "secret", "invalid_input", "invalid_answer", "invalid_output", "valid_output");

    private LayoutCheck() {}

    static void run(ProblemFinder.Location location, Findings findings) {
        Path folder = location.folder();
        if (!Scaffold.isProblemName(location.name())) {
            findings.warning(folder + ": other judges take only lower-case letters and digits in a package's name");
        }
        warnOfUnknownFolders(folder, TOP_LEVEL, findings);
        warnOfUnknownFolders(folder.resolve("data"), DATA_FOLDERS, findings);
        Stream.of("answer_validators", "data/invalid_answer")
                .map(folder::resolve)
                .filter(Files::exists)
                .forEach(part -> findings.warning(part + ": is BAPCtools' own, and is not checked"));
        if (!location.isDefined()
                && Folders.filesUnder(folder.resolve("data/secret")).stream()
                        .noneMatch(file -> file.toString().endsWith(".in"))) {
            findings.error(folder.resolve("data/secret")
                    + ": holds no test; if the package has generators, run krait generate");
        }
        Path real = Folders.real(folder);
        for (Path file : Folders.filesUnder(folder)) {
            if (!ProblemFinder.isLegalName(Folders.name(file))) {
                findings.warning(file
                        + ": other judges ignore a file with such a name; use letters, digits, \"_\", \".\" and \"-\"");
            }
            if (!Files.exists(file) || !Folders.real(file).startsWith(real)) {
                findings.error(file + ": is a link that leads outside the package, or nowhere");
            }
        }
        for (Path file : Folders.list(folder.resolve("submissions"))) {
            if (!Files.isDirectory(file)
                    && !Set.of("submissions.yaml", "README.md", "README").contains(Folders.name(file))) {
                findings.warning(file + ": is not judged; a submission goes in a folder such as submissions/accepted");
            }
        }
    }

    private static void warnOfUnknownFolders(Path parent, Set<String> known, Findings findings) {
        for (Path entry : Folders.list(parent)) {
            if (Files.isDirectory(entry) && !known.contains(Folders.name(entry))) {
                findings.warning(entry + ": is not part of the format, and is not used");
            }
        }
    }
}
