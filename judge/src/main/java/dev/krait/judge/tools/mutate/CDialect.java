package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.program.Program;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** C and C++. The macros are those of prelude.h. */
final class CDialect implements Dialect {
    /** A precompiled header serves only if nothing comes before its include. */
    private static final Pattern LEADING_HEADER = Pattern.compile("\\s*+#\\s*include\\s*<bits/stdc\\+\\+\\.h>.*\\n");

    private static final String LABEL = "krait-site ";

    private final Schema.Style style = new Schema.Style(
            "\n" + new String(Resources.read(CDialect.class, "prelude.h"), UTF_8), FileSet.EMPTY, CDialect::write);

    @Override
    public Parsed parse(SourceFile file) {
        Catalog catalog = new Catalog(file, new Catalog.Words("1", "0", "/"));
        new CStatements(new CTokens(file.code()), catalog).findAll();
        Matcher header = LEADING_HEADER.matcher(file.code());
        boolean leads = header.lookingAt()
                && file.text().lastIndexOf("/*", header.end()) <= file.text().lastIndexOf("*/", header.end());
        return new Parsed(
                file,
                Stream.concat(Narrowing.of(file).stream(), catalog.mutations().stream())
                        .toList(),
                leads ? header.end() : 0);
    }

    @Override
    public Optional<Schema.Style> choosing() {
        return Optional.of(style);
    }

    @Override
    public Schema.Style tracing() {
        return style;
    }

    /** A site's label is in the program unless the preprocessor or the optimiser removed the site. */
    @Override
    public IntPredicate compiledInto(Program build) {
        Pattern label = Pattern.compile(LABEL + "[\\d ]+");
        Set<Integer> kept = build.language().commands().products().stream()
                .flatMap(product -> build.files().bytes(product).stream())
                .flatMap(bytes -> label.matcher(new String(bytes, ISO_8859_1)).results())
                .flatMap(found -> Schema.numbersIn(found.group()).stream())
                .collect(Collectors.toSet());
        return kept::contains;
    }

    private static String write(Schema.Choice choice) {
        String chosen =
                "KRAIT_SITE(" + choice.first() + ", " + choice.last() + ", \"" + LABEL + choice.each("%d ") + "\")";
        if (choice.shape() == Site.Shape.STATEMENT) {
            String variants = choice.eachMarked("if (krait_mutant == %d) { %s }");
            return choice.marked("{ if (" + chosen + ") {" + variants + "} else { " + choice.nested() + " } }");
        }
        String cast =
                choice.shape() == Site.Shape.EFFECT ? "(void)" : choice.shape() == Site.Shape.CONDITION ? "!!" : "";
        String variants = choice.eachMarked("krait_mutant == %d ? " + cast + "(%s) :");
        return choice.marked("(" + chosen + " ? (" + variants + cast + "(" + choice.original() + ")) : " + cast + "("
                + choice.nested() + "))");
    }
}
