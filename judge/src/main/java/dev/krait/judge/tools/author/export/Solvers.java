package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.tools.generate.Generators;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings the solvers that generators.yaml names outside the package into it. */
final class Solvers {
    static final String GENERATORS_FILE = "generators/generators.yaml";

    static final String BROKEN = "the data cannot be rebuilt: ";

    private Solvers() {}

    static void bundle(Problem problem, Bundle bundle, Notes notes) {
        Map<String, Path> solvers;
        try {
            solvers = new Generators(problem, notes::caveat).solvers();
        } catch (InputException e) {
            notes.caveat(BROKEN + e.getMessage());
            return;
        }
        solvers.forEach((typed, path) -> {
            if (!Files.exists(path)) {
                notes.caveat(BROKEN + "the solver " + typed + " is missing");
            } else if (!isBundled(typed, bundle)) {
                String name = freeName(Folders.name(path), bundle);
                bundle.copy(path, name);
                String plan =
                        Text.decode(bundle.get(GENERATORS_FILE).orElseThrow().bytes());
                bundle.put(
                        GENERATORS_FILE,
                        plan.replaceAll(
                                "(?<![\\w./-])" + Pattern.quote(typed) + "(?![\\w./-])",
                                Matcher.quoteReplacement("/" + name)));
                notes.change(name + ": the solver, copied from " + typed);
                if (bundle.namesAt(name).stream()
                                .filter(file -> file.endsWith(".java"))
                                .count()
                        > 1) {
                    notes.caveat("rebuild the data with Krait: BAPCtools may not find the class that starts " + name);
                }
            }
        });
    }

    private static boolean isBundled(String typed, Bundle bundle) {
        return !typed.contains("..")
                && bundle.has(Path.of(typed.replaceFirst("^/+", "")).normalize().toString());
    }

    private static String freeName(String solver, Bundle bundle) {
        String folder = "generators/reference";
        for (int number = 2; bundle.has(folder); number++) {
            folder = "generators/reference" + number;
        }
        return folder + "/" + solver.replaceAll("[^\\w.-]", "_");
    }
}
