package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.Folders;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The arguments that a test gives to programs, and how it is shown.
 *
 * @param inputValidatorArguments by the validator's name, or under {@link #EVERY_VALIDATOR}
 * @param exitStatus the one with which a solution must end
 */
public record TestSettings(
        List<String> arguments,
        Map<String, List<String>> inputValidatorArguments,
        List<String> outputValidatorArguments,
        DisplaySettings display,
        int exitStatus) {
    public static final String EVERY_VALIDATOR = "";
    public static final TestSettings NONE = new TestSettings(List.of(), Map.of(), List.of(), DisplaySettings.SECRET);

    public TestSettings(
            List<String> arguments,
            Map<String, List<String>> inputValidatorArguments,
            List<String> outputValidatorArguments,
            DisplaySettings display) {
        this(arguments, inputValidatorArguments, outputValidatorArguments, display, 0);
    }

    public TestSettings with(DisplaySettings other) {
        return new TestSettings(arguments, inputValidatorArguments, outputValidatorArguments, other, exitStatus);
    }

    public List<String> argumentsOfInputValidator(String fileName) {
        List<String> own = Stream.of(fileName, Folders.stem(fileName), EVERY_VALIDATOR)
                .flatMap(name -> Stream.ofNullable(inputValidatorArguments.get(name)))
                .findFirst()
                .orElse(List.of());
        return Stream.concat(own.stream(), arguments.stream()).toList();
    }
}
