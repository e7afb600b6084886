package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Restates a problem's comparison for another judge: as arguments, and with a program if the default one cannot do it. */
record PortableComparison(Problem problem) {
    static final String PROGRAM = "compare.py";

    /** Empty if the format's default validator will do, or the problem has one of its own. */
    Optional<FileSet> program() {
        return needsProgram()
                ? Optional.of(FileSet.of(PROGRAM, Resources.read(PortableComparison.class, PROGRAM)))
                : Optional.empty();
    }

    private boolean needsProgram() {
        ComparisonChoice choice = problem.validation().choice();
        return problem.comparesByDefault()
                && (choice.signature().isPresent()
                        || choice.mode()
                                .filter(mode -> mode != ComparisonMode.TOKENS && mode != ComparisonMode.EXACT)
                                .isPresent());
    }

    /** The {@code output_validator_args} of a test. */
    List<String> arguments(TestCase test) {
        if (!problem.comparesByDefault()) {
            boolean testlib = problem.validation().programs().get(0).convention() == Validator.Convention.TESTLIB;
            return !testlib
                    ? test.settings().outputValidatorArguments()
                    : problem.scoring().partial() ? List.of("scored") : List.of();
        }
        Comparison settings = problem.validation().comparisonFor(test);
        List<String> words = new ArrayList<>();
        if (needsProgram()) {
            words.addAll(List.of("mode", settings.mode().toString()));
        } else if (settings.spaceSensitive()) {
            words.add("space_change_sensitive");
        }
        if (settings.caseSensitive()) {
            words.add("case_sensitive");
        }
        settings.absoluteTolerance()
                .ifPresent(error -> words.addAll(List.of("float_absolute_tolerance", error.toString())));
        settings.relativeTolerance()
                .ifPresent(error -> words.addAll(List.of("float_relative_tolerance", error.toString())));
        problem.validation().choice().signature().ifPresent(signature -> words.addAll(resultTypes(signature)));
        return words;
    }

    private static List<String> resultTypes(Signature signature) {
        if (signature instanceof Signature.Design design) {
            return design.methods().stream()
                    .flatMap(method -> Stream.of(
                            "method",
                            method.name(),
                            method.returns().map(PortableComparison::name).orElse("void")))
                    .toList();
        }
        return List.of("returns", name(((Signature.Function) signature).answerType()));
    }

    private static String name(Type type) {
        if (type instanceof Type.Sequence list) {
            return name(list.element()) + "[]";
        }
        return switch ((Type.Basic) type) {
            case LIST_NODE -> "ListNode";
            case TREE_NODE -> "TreeNode";
            default -> type.toString().toLowerCase(Locale.ROOT);
        };
    }
}
