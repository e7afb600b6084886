package dev.krait.judge.tools.mutate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Java. The JDK that runs Krait parses it, and a schema calls {@link KraitMutants}. */
final class JavaDialect implements Dialect {
    /** Computes a value both ways. Only a switch can hold a "try" within an expression. */
    private static final String COMPARE = "KraitMutants.isIdle(%1$d) && switch (0) { default -> {"
            + " try { KraitMutants.compare(%1$d, (%3$s), (%2$s)); }"
            + " catch (RuntimeException kraitFailure) { KraitMutants.reach(%1$d); } yield false; } } ||";

    @Override
    public Parsed parse(SourceFile file) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new JudgeException("to make mutants in Java, Krait itself must run on a JDK");
        }
        Catalog catalog = new Catalog(file, new Catalog.Words("true", "false", "/"));
        int importsAt = JavaSites.findAll(file, catalog);
        return new Parsed(
                file,
                Stream.concat(Narrowing.of(file).stream(), catalog.mutations().stream())
                        .toList(),
                importsAt);
    }

    @Override
    public Optional<Schema.Style> choosing() {
        return Optional.of(style(choice -> choice.shape() == Site.Shape.STATEMENT
                ? "{" + choice.eachMarked("if (KraitMutants.CHOSEN == %d) { %s } else") + choice.nested() + "}"
                : "(" + choice.eachMarked("KraitMutants.CHOSEN == %d ? (%s) :") + "(" + choice.nested() + "))"));
    }

    @Override
    public Schema.Style tracing() {
        return style(choice -> {
            if (choice.shape() == Site.Shape.STATEMENT) {
                return "{" + choice.each("KraitMutants.reach(%d); ") + choice.nested() + "}";
            }
            String probes =
                    choice.eachMarked(choice.shape() == Site.Shape.PURE_VALUE ? COMPARE : "KraitMutants.reach(%d) ||");
            return "(" + probes + "false ? (" + choice.original() + ") : (" + choice.nested() + "))";
        });
    }

    private static Schema.Style style(Function<Schema.Choice, String> writer) {
        String name = KraitMutants.class.getName();
        String path = "/" + name.replace('.', '/') + ".class";
        return new Schema.Style(
                "import " + name + ";",
                FileSet.of("classes" + path, Resources.read(KraitMutants.class, path)),
                choice -> choice.marked(writer.apply(choice)));
    }
}
