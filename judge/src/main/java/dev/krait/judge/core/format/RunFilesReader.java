package dev.krait.judge.core.format;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.RunFiles;
import dev.krait.judge.core.yaml.Yaml;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the keys {@code files} and {@code data_files} of krait.yaml. */
final class RunFilesReader {
    private RunFilesReader() {}

    static RunFiles read(Problem problem) {
        Yaml file = problem.definition().orElseThrow().yaml();
        Yaml named = file.get("files");
        named.refuseUnknownKeys(Set.of("input", "output"));
        if (named.isPresent() && (file.get("signature").isPresent() || problem.type() != ProblemType.BATCH)) {
            throw file.key("files").error("is only for programs that read an input and write an output");
        }
        Optional<String> input = named.get("input").optional().map(RunFilesReader::plainName);
        Optional<String> output = named.get("output").optional().map(RunFilesReader::plainName);
        FileSet data = file.get("data_files").isPresent() ? data(problem, file.get("data_files")) : FileSet.EMPTY;
        if (output.isPresent() && (output.equals(input) || data.has(output.get()))) {
            throw named.get("output").error("must not be a file that the program is given");
        }
        return new RunFiles(data, input, output);
    }

    private static FileSet data(Problem problem, Yaml place) {
        NamedFiles files = new NamedFiles(problem);
        List<String> names = files.namedBy(place);
        for (String name : names) {
            if (name.matches("(?s).*\\.(?:ans|out)") && files.all().contains(Folders.stem(name) + ".in")) {
                throw place.error("would give every program the answer " + name);
            }
        }
        return files.read(names);
    }

    private static String plainName(Yaml place) {
        if (!place.text().matches("[^./\\\\\\p{Cc}][^/\\\\\\p{Cc}]{0,99}")) {
            throw place.error("must be the name of a file, with no folder");
        }
        return place.text();
    }
}
