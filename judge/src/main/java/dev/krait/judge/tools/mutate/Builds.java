package dev.krait.judge.tools.mutate;

import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Compiles a solution with mutations in it. A mutation that does not compile is left out, and costs no other. */
final class Builds {
    /** Bounds the time spent on a solution whose mutations keep failing in ways that the compiler does not locate. */
    private static final int MOST_FAILURES = 24;

    /** A built schema. A mutation's number is its index. */
    record Shared(Program program, List<Mutation> mutations) {}

    private final Builder builder;
    private final Program original;
    private final List<Dialect.Parsed> files;
    private int failures;

    Builds(Builder builder, Program original, List<Dialect.Parsed> files) {
        this.builder = builder;
        this.original = original;
        this.files = files;
    }

    /** Usually one build. If the compiler's errors point at no mutation, each half is tried by itself. */
    List<Shared> shared(Schema.Style style, List<Mutation> mutations) {
        if (mutations.isEmpty() || failures >= MOST_FAILURES) {
            return List.of();
        }
        Schema schema = new Schema(style, files, mutations);
        try {
            return List.of(new Shared(builder.rebuild(original, schema.files()), schema.mutations()));
        } catch (BuildException e) {
            failures++;
            List<Mutation> rest = new ArrayList<>(schema.mutations());
            if (rest.removeAll(schema.blamedBy(e.wholeLog())) || mutations.size() == 1) {
                return mutations.size() == 1 ? List.of() : shared(style, rest);
            }
            int half = rest.size() / 2;
            return Stream.of(rest.subList(0, half), rest.subList(half, rest.size()))
                    .flatMap(part -> shared(style, part).stream())
                    .toList();
        }
    }

    Optional<Program> alone(Mutation mutation) {
        try {
            return Optional.of(builder.rebuild(original, mutation.changedFile()));
        } catch (BuildException e) {
            return Optional.empty();
        }
    }
}
