package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds a package's output validators, and how they are to be run. */
final class ValidationReader {
    private static final int MOST_PASSES = 10_000;
    /** It includes languages that Krait lacks: to skip a validator that other judges run would let wrong output pass. */
    private static final Pattern PROGRAM_FILE = Pattern.compile(
            "(?is)build|run|.*\\.(c|cc|cpp|cxx|c\\+\\+|cs|cob|d|dart|fs|go"
                    + "|hs|java|jl|[cm]?js|kt|lisp|cl|lua|m|ml|nim|pas|php|pl|py[23]?|r|rb|rs|sc|scala|sh|swift|ts|zig)");

    private ValidationReader() {}

    static Validation read(Path folder, Metadata metadata, Diagnostics diagnostics) {
        Set<String> kinds = metadata.kinds();
        boolean interactive = kinds.contains("interactive");
        boolean multiPass = kinds.contains("multi-pass");
        boolean needed = interactive || multiPass || kinds.contains("custom");
        boolean legacy = metadata.version() == Version.LEGACY;
        Path usual = folder.resolve(legacy ? "output_validators" : "output_validator");
        Path other = folder.resolve(legacy ? "output_validator" : "output_validators");
        Path place = Files.exists(usual) || !Files.exists(other) ? usual : other;
        if (Files.exists(other)) {
            diagnostics.warn(other + ": " + (place.equals(other) ? "is used, though" : "is not used, as")
                    + " this version of the format calls it " + Folders.name(usual));
        }

        List<Path> programs = programsIn(place, diagnostics);
        if (programs.isEmpty() && needed) {
            throw new InputException(place, "holds no output validator, which this kind of problem needs");
        }
        boolean declared = needed || (!kinds.contains("default") && !(legacy && place.equals(usual)));
        if (!programs.isEmpty() && !declared) {
            diagnostics.fault(place + ": is not used, as problem.yaml does not say \"validation: custom\"");
            programs = List.of();
        }
        if (programs.size() > 1 && (!legacy || interactive || multiPass)) {
            throw new InputException(place, "must hold one program, and holds " + programs.size());
        }

        Yaml passes = metadata.get("limits").get("validation_passes");
        if (passes.isPresent() && !multiPass) {
            diagnostics.fault(passes.describe("has no effect, as the problem's type is not multi-pass"));
        }
        if (kinds.contains("score") && !kinds.contains("scoring")) {
            diagnostics.fault(metadata.get("validation")
                    .describe("has score, which has no effect, as the problem's type is not scoring"));
        }
        List<Validator> validators = programs.stream()
                .map(path -> new Validator(path, Validator.Convention.FORMAT))
                .toList();
        return new Validation(
                validators.stream().filter(validator -> interactive).findFirst(),
                interactive ? List.of() : validators,
                multiPass ? (int) passes.integer(2, MOST_PASSES, 2) : 1,
                kinds.contains("score") && kinds.contains("scoring"));
    }

    /** The singular folder is itself the program, unless it only wraps one. The plural holds programs. */
    static List<Path> programsIn(Path place, Diagnostics diagnostics) {
        List<Path> inside = Folders.list(place);
        if (Folders.name(place).endsWith("s")) {
            List<Path> entries = inside.stream()
                    .filter(path -> !ProblemFinder.isCompanion(path))
                    .toList();
            List<Path> programs =
                    entries.stream().filter(ValidationReader::isProgram).toList();
            // With no other validator, a file of an unknown type may be in a language that the user has added.
            if (programs.isEmpty()) {
                return entries;
            }
            entries.stream()
                    .filter(path -> !programs.contains(path))
                    .forEach(path -> diagnostics.warn(path + ": left out, as it is not a program in a known language"));
            return programs;
        }
        boolean wraps = inside.size() == 1 && Files.isDirectory(inside.get(0));
        return Files.exists(place) ? List.of(wraps ? inside.get(0) : place) : List.of();
    }

    private static boolean isProgram(Path path) {
        return (Files.isDirectory(path) ? Folders.filesUnder(path) : List.of(path))
                .stream()
                        .anyMatch(
                                file -> PROGRAM_FILE.matcher(Folders.name(file)).matches());
    }
}
