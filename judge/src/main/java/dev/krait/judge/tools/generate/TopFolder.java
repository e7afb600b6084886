package dev.krait.judge.tools.generate;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folders of {@code data/} that generators.yaml may fill, in the order in which their tests are numbered. */
enum TopFolder {
    SAMPLE("sample"),
    SECRET("secret"),
    INVALID_OUTPUT("invalid_output", "invalid_outputs"),
    INVALID_ANSWER("invalid_answer", "invalid_answers"),
    INVALID_INPUT("invalid_input", "invalid_inputs", "bad"),
    VALID_OUTPUT("valid_output", "valid_outputs"),
    TESTING_TOOL_TEST("testing_tool_test"),
    FUZZ("fuzz");

    /** Today's name, then those of older versions of BAPCtools. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    TopFolder(String... names) {
        this.names = List.of(names);
    }

    static Set<String> names() {
        return Stream.of(values()).flatMap(root -> root.names.stream()).collect(Collectors.toSet());
    }

    /** The top folder of a path under {@code data/}. */
    static TopFolder of(String path) {
        String first = path.replaceFirst("/.*", "");
        return Stream.of(values())
                .filter(root -> root.names.contains(first))
                .findFirst()
                .orElseThrow();
    }
}
