package dev.krait.judge.core.format;

import dev.krait.judge.core.base.Spelling;
import dev.krait.judge.core.driver.Drivers;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.SignatureReader;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a krait.yaml, except for its tests, which {@link WrittenTests} reads. */
final class DefinitionReader {
    static final double MOST_POINTS = 1e9;

    private static final Set<String> KEYS = Set.of(
            "solution",
            "input",
            "signature",
            "result",
            "constraints",
            "groups",
            "examples",
            "tests",
            "compare",
            "tolerance",
            "checker",
            "validator",
            "generator",
            "time_limit",
            "memory_limit",
            "time_factor",
            "score",
            "ignore_prompts",
            "files",
            "data_files",
            "unit_tests",
            "libraries",
            "points",
            "show");
    private static final int MOST_GROUPS = 20;

    private final ProblemFinder.Location location;
    private final Path file;
    private final Yaml yaml;

    DefinitionReader(ProblemFinder.Location location) {
        this.location = location;
        this.file = location.folder().resolve(Definition.FILE);
        this.yaml = Yaml.read(file);
    }

    /** The problem, which has no tests yet, as the file changes it. */
    Problem applyTo(Problem bare) {
        checkKeys();
        Optional<Signature> signature =
                yaml.get("signature").optional().map(text -> SignatureReader.read(text, yaml.get("result")));
        Definition.Programs programs = new Definition.Programs(
                program("solution"), program("checker"), program("validator"), program("generator"));
        Optional<InputModel> model = model(signature);
        Problem problem = bare.withDefinition(
                new Definition(file, yaml, signature, model, programs, subtasks(model), Optional.empty()));
        SubmissionRules rules = problem.rules().withFiles(RunFilesReader.read(problem));
        return JudgingKeys.applyTo(signature
                .map(known -> problem.withRules(rules.withDrivers(Drivers.of(known, rules.drivers()))))
                .orElse(problem.withRules(rules)));
    }

    private void checkKeys() {
        yaml.refuseUnknownKeys(KEYS);
        if (yaml.get("input").isPresent() && yaml.get("signature").isPresent()) {
            throw yaml.key("input").error("does not go with signature, whose parameters are the input");
        }
        if (yaml.get("result").isPresent() && !yaml.get("signature").isPresent()) {
            throw yaml.key("result").error("goes with signature");
        }
        if (yaml.get("unit_tests").isPresent()) {
            for (String key : List.of("signature", "groups")) {
                if (yaml.get(key).isPresent()) {
                    throw yaml.key(key).error("does not go with unit_tests");
                }
            }
        }
        Yaml score = yaml.get("score");
        if (score.isPresent() && !score.text().equals("per-test")) {
            throw score.error("must be per-test, not \"" + score.text() + "\"");
        }
        if (score.isPresent() && yaml.get("groups").isPresent()) {
            throw score.error("does not go with groups, which have their own points");
        }
    }

    /** A signature alone says too little about what is legal to stand in for a validator. */
    private Optional<InputModel> model(Optional<Signature> signature) {
        List<Yaml> constraints = yaml.get("constraints").lines();
        if (yaml.get("input").isPresent()) {
            return Optional.of(InputModel.ofLayout(yaml.get("input"), constraints));
        }
        return Definition.constraintsIn(yaml)
                .map(place -> InputModel.ofSignature(
                        signature.orElseThrow(
                                () -> place.error("need an input or a signature, which says what the names are")),
                        place,
                        constraints));
    }

    private Optional<Path> program(String key) {
        return yaml.get(key).optional().map(this::program);
    }

    private Path program(Yaml place) {
        Path path;
        try {
            path = location.folder().resolve(place.text());
        } catch (InvalidPathException e) {
            throw place.error("must be the name of a file");
        }
        // An archive may be a stranger's, and must not learn even whether a file of the host exists.
        if (location.archived() && !isOwn(place.text(), path)) {
            throw place.error("names " + place.text() + ", which is hidden or lies outside the problem");
        }
        Path folder = Folders.real(location.folder());
        if (folder.startsWith(Folders.real(path))) {
            throw place.error("must name a program's file or its own folder, not the problem's");
        }
        if (!Files.exists(path)) {
            List<String> beside =
                    Folders.list(folder).stream().map(Folders::name).toList();
            throw place.error(
                    "names " + place.text() + ", which is missing" + Spelling.suggestion(place.text(), beside));
        }
        return path;
    }

    /** Whether it is found by the same name in a copy of the problem, which has no hidden files. */
    private boolean isOwn(String name, Path path) {
        return !name.startsWith("/")
                && Stream.of(name.split("/")).allMatch(part -> part.equals(".") || !Folders.isLitter(part))
                && Stream.concat(Stream.of(path), Folders.filesUnder(path).stream())
                        .allMatch(inner -> Folders.real(inner).startsWith(Folders.real(location.folder())));
    }

    private List<Definition.Subtask> subtasks(Optional<InputModel> model) {
        List<Yaml> groups = yaml.get("groups").items();
        if (groups.size() > MOST_GROUPS) {
            throw yaml.key("groups").error("exceeds the limit of " + MOST_GROUPS + " groups");
        }
        Map<String, Definition.Subtask> subtasks = new LinkedHashMap<>();
        for (Yaml group : groups) {
            group.refuseUnknownKeys(Set.of("name", "points", "constraints"));
            Yaml name = group.get("name");
            String folder =
                    name.text(Integer.toString(subtasks.size() + 1)).strip().replace(' ', '_');
            if (folder.contains("/") || !ProblemFinder.isLegalName(folder) || folder.endsWith(".files")) {
                throw name.error("must be usable as a folder's name: use letters, digits, \"_\", \".\" and \"-\"");
            }
            Definition.Subtask subtask = new Definition.Subtask(
                    TestGroup.SECRET + "/" + folder,
                    group.get("points").number(0, MOST_POINTS),
                    model.map(known -> known.with(group.get("constraints").lines())));
            if (subtasks.put(folder, subtask) != null) {
                throw name.error("is that of an earlier group too");
            }
        }
        return List.copyOf(subtasks.values());
    }
}
