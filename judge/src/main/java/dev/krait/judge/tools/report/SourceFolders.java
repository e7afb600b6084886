package dev.krait.judge.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.report.page.FeedbackNames;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the code that was graded, a folder for each contestant, as plagiarism detectors read it: UTF-8, with LF. */
public record SourceFolders(Languages languages, Consumer<String> warnings) {

    /** Returns how many folders there are. With several problems, each has a folder inside the contestant's. */
    public int write(Grading grading, Path folder) {
        FeedbackNames names = new FeedbackNames();
        Map<Path, Path> originals = new LinkedHashMap<>();
        for (Grading.Row row : grading.rows()) {
            Path own = Path.of(names.next(row.contestant()));
            for (Problem problem : grading.problems()) {
                Path home = grading.problems().size() > 1 ? own.resolve(problem.name()) : own;
                row.best(problem).stream()
                        .flatMap(result -> result.submission().source().files().entrySet().stream())
                        .forEach(file -> plainName(file.getKey())
                                .ifPresent(name -> originals.put(home.resolve(name), file.getValue())));
            }
        }
        Folders.filesUnder(folder).stream()
                .filter(file -> !originals.containsKey(folder.relativize(file)))
                .findFirst()
                .ifPresent(file ->
                        warnings.accept(folder + ": also holds files that are not of this grading, such as " + file));
        originals.forEach((name, original) -> copy(original, folder.resolve(name)));
        return (int) originals.keySet().stream()
                .map(name -> name.getName(0))
                .distinct()
                .count();
    }

    /** With the extension that tools look for, as "a.py" for "a.PY". Empty for a file that is not code. */
    private Optional<String> plainName(String name) {
        return languages
                .ofFile(name)
                .map(language -> language.isSource(name)
                        ? name
                        : Folders.stem(name) + "." + language.extensions().get(0))
                .or(() -> Optional.of(name).filter(Languages::isHeader));
    }

    private void copy(Path original, Path file) {
        byte[] bytes;
        try {
            bytes = Folders.read(original, ProblemLimits.MOST_CODE);
        } catch (InputException e) {
            warnings.accept(e.getMessage() + "; it is not among the sources");
            return;
        }
        OutputFile.write(file, Text.decode(Text.clean(Text.withoutUtf16(bytes))).getBytes(UTF_8));
    }
}
