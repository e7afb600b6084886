package dev.krait.judge.tools.generate;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that generators.yaml asks for.
 *
 * @param groupFiles the test_group.yaml files, by path under {@code data/}
 * @param roots the entries of {@code data/} that the file is in charge of
 * @param oldFormat the file is in the form that BAPCtools had until 2023, in which tests need not be listed
 * @param warnings what in the file is not acted on
 */
record DataSpec(
        Path file,
        List<TestSpec> tests,
        FileSet groupFiles,
        Set<String> roots,
        Optional<Yaml> solution,
        boolean oldFormat,
        List<String> warnings) {}
