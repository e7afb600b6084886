package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Python. Its own parser finds the sites, in the sandbox, and a mutant is simply the changed source. */
final class PythonDialect implements Dialect {
    private static final String WRAP = "(lambda v: (v + 2**31) %% 2**32 - 2**31 if type(v) is int else v)(%s)";

    private final JuryProgram parser;

    PythonDialect(Judge judge, Problem problem, Language language) {
        Path script = judge.scratch().newFolder().resolve("sites.py");
        Folders.write(script, Resources.read(PythonDialect.class, "sites.py"));
        this.parser = judge.builder()
                .tool(Source.at(script).declaring(Optional.of(language.id()), Optional.empty()), problem);
    }

    @Override
    public Parsed parse(SourceFile file) {
        ProblemLimits.Allowance allowance = ProblemLimits.Allowance.DEFAULT;
        RunResult run = parser.fresh()
                .run(
                        new RunRequest(
                                List.of(), new Content.Held(file.text().getBytes(UTF_8)), FileSet.EMPTY, List.of()),
                        Limits.of(allowance.time(), allowance.memory(), allowance.output()));
        if (!run.termination().isExit(0)) {
            throw new JudgeException("Python's parser " + run.termination().describe());
        }
        List<String> lines = new String(run.output(), UTF_8).lines().toList();
        Catalog catalog = new Catalog(file, new Catalog.Words("True", "False", "//"));
        lines.stream().skip(1).forEach(line -> read(line.split(" ", -1), file, catalog));
        return new Parsed(file, catalog.mutations(), Integer.parseInt(lines.get(0)));
    }

    /** One line of what sites.py prints. */
    private static void read(String[] words, SourceFile file, Catalog catalog) {
        Span span = new Span(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
        Site site = new Site(
                new Span(Integer.parseInt(words[4]), Integer.parseInt(words[5])), Site.Shape.valueOf(words[3]));
        String text = span.in(file.text());
        switch (words[0]) {
            case "gap" -> catalog.operatorIn(span).ifPresent(operator -> catalog.operator(site, operator));
            case "function" -> catalog.operator(site, span);
            case "literal" -> catalog.literal(site, span);
            case "bound" -> catalog.rangeBound(site, span);
            case "and", "or" -> catalog.operand(site, span, words[0].equals("and"));
            case "condition" -> catalog.condition(site, span);
            case "statement" -> catalog.statement(site, "pass");
            case "large" -> catalog.overflow(site, span, WRAP.formatted(text));
            case "total" ->
                catalog.overflow(
                        site, site.span(), site.span().in(file.text()) + "; " + text + " = " + WRAP.formatted(text));
            default -> throw new IllegalArgumentException(words[0]);
        }
    }

    @Override
    public Optional<Schema.Style> choosing() {
        return Optional.empty();
    }

    @Override
    public Schema.Style tracing() {
        FileSet module =
                FileSet.of(".krait/site/krait_trace.py", Resources.read(PythonDialect.class, "krait_trace.py"));
        return new Schema.Style("import krait_trace as _krait\n", module, choice -> {
            String probe = choice.shape() == Site.Shape.PURE_VALUE
                    ? "%1$d not in _krait.reached and _krait.compare(%1$d, lambda: (%3$s), lambda: (%2$s))"
                    : "%1$d not in _krait.reached and _krait.reach(%1$d)";
            return choice.shape() == Site.Shape.STATEMENT
                    ? choice.each(probe + "; ") + choice.nested()
                    : "(" + choice.each(probe + " or ") + "(" + choice.nested() + "))";
        });
    }
}
