package dev.krait.judge.tools.mutate;

import dev.krait.judge.core.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** What mutating needs to know of a language. */
sealed interface Dialect permits CDialect, JavaDialect, PythonDialect {
    /** In a run's folder, the file that holds the number of the mutation to use. Without it, none is used. */
    String CHOICE = ".krait/mutant";

    /** In the folder of a traced run, the file that gets the numbers of the mutations which would have mattered. */
    String TRACE = ".krait/reached";

    /**
     * What was found in a file.
     *
     * @param preludeAt where a schema may put its own declarations
     */
    record Parsed(SourceFile file, List<Mutation> mutations, int preludeAt) {}

    Parsed parse(SourceFile file);

    /** The schema that runs the chosen mutation. A language that is not compiled needs none. */
    Optional<Schema.Style> choosing();

    /** The schema that writes the trace. It may be the same one, run with no choice. */
    Schema.Style tracing();

    /** The numbers, among those in a schema's build, of the mutations in code that the compiler kept. */
    default IntPredicate compiledInto(Program build) {
        return number -> true;
    }
}
