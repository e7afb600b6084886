package dev.krait.judge.tools.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How generators.yaml says one test is made.
 *
 * @param name its path under {@code data/}
 * @param home the top folder that it is made for; an included test may lie in another
 * @param solution the reference solver's path from the package's root; an empty value forbids any solver
 */
record TestSpec(
        String name,
        TopFolder home,
        Yaml place,
        Rule rule,
        List<ExpectedPattern> matches,
        Optional<Yaml> solution,
        Settings settings) {
    /** What a sample may show and offer in place of its real input and answer. */
    static final List<String> SAMPLE_OVERRIDES =
            List.of("in.statement", "ans.statement", "in.download", "ans.download");

    static final List<String> TEXTS = Stream.concat(
                    Stream.of("in", "ans", "out", "yaml", "desc", "hint", "interaction"), SAMPLE_OVERRIDES.stream())
            .toList();
    static final List<String> PICTURES = List.of("png", "jpg", "jpeg", "svg", "pdf");
    static final List<String> EXTENSIONS =
            Stream.concat(TEXTS.stream(), PICTURES.stream()).toList();

    /**
     * Where the files come from. Each part overrides those before it.
     *
     * @param seed 0 unless the command takes one
     * @param copy the path, less its extension, of files to copy
     * @param typed contents given in the file itself, by extension
     * @param links from an extension to the one whose contents it shares
     */
    record Rule(
            Optional<Invocation> invocation,
            long seed,
            Optional<Path> copy,
            Map<String, String> typed,
            Map<String, String> links) {}

    boolean isUnder(String folder) {
        return name.startsWith(folder + "/");
    }

    TopFolder root() {
        return TopFolder.of(name);
    }

    boolean isJudged() {
        return root() == TopFolder.SAMPLE || root() == TopFolder.SECRET;
    }

    /** Tests that are equal in this have the same files, as an included test has those of its original. */
    List<Object> identity() {
        return List.of(
                rule,
                home == TopFolder.SAMPLE ? TopFolder.SECRET : home,
                settings.values().arguments());
    }

    /** Whether the test has such a file among those made so far, or will have it as a link. */
    boolean has(Map<String, byte[]> files, String extension) {
        return files.containsKey(extension) || rule.links().containsKey(extension);
    }

    byte[] required(Map<String, byte[]> files, String extension) {
        return Optional.ofNullable(files.get(extension))
                .orElseThrow(
                        () -> new InputException(describe() + ": needs its ." + extension + ", which nothing makes"));
    }

    TestSpec movedTo(String folder, Settings there) {
        return new TestSpec(
                folder + name.substring(name.lastIndexOf('/')), home, place, rule, matches, solution, there);
    }

    /** Where the test is asked for, and with which command. */
    String describe() {
        return place.location() + ": " + name
                + rule.invocation()
                        .map(invocation -> " (" + invocation.describe(rule.seed()) + ")")
                        .orElse("");
    }
}
