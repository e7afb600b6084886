package dev.krait.judge.core.program.guest;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Makes unit tests compile with a submission that lacks something they use. A method that does not compile gets a body
 * that throws the compiler's message, and any other such member is taken out. No line moves.
 */
public final class JavaTestRepair {
    /** The folder of the tests' sources. */
    public static final String FOLDER = "krait-tests/";

    /** Among the classes: the compiler's message for each member that was taken out, by the member's name. */
    public static final String REMOVED = "krait-removed.properties";

    /** Without such a member, a class's tests would test something else. */
    private static final Pattern SET_UP = Pattern.compile("@(?:[\\w.]+\\.)?(?:Before|After|Rule|ClassRule|Register)");

    private record Edit(int start, int end, String text) {}

    private final Properties removed = new Properties();
    private final Set<String> replacedBodies = new HashSet<>();

    /** Those of this round. If a replaced body fails too, as a constructor's may, the whole method goes. */
    private final Set<String> pendingBodies = new HashSet<>();

    static boolean isTest(@Nullable JavaFileObject source) {
        return source != null && source.getName().startsWith("./" + FOLDER);
    }

    /** Changes the sources so that these errors are gone. Others may follow from that. */
    void repair(JavaCompiler compiler, List<Diagnostic<? extends JavaFileObject>> errors) throws IOException {
        Set<JavaSource> sources = new LinkedHashSet<>();
        errors.forEach(error -> sources.add((JavaSource) error.getSource()));
        for (JavaSource source : sources) {
            JavacTask task = source.parser(compiler, ignored -> {});
            ParsedSource file = new ParsedSource(
                    source, task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
            TreeMap<Integer, Edit> edits = new TreeMap<>();
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                if (source.equals(error.getSource())) {
                    Edit edit = file.editFor(error.getPosition(), causeOf(error));
                    edits.merge(edit.start(), edit, (first, other) -> other.end() > first.end() ? other : first);
                }
            }
            source.rewrite(edited(source.text(), edits.values()));
        }
        replacedBodies.addAll(pendingBodies);
    }

    /** The text of {@link #REMOVED}. */
    String notes() throws IOException {
        StringWriter notes = new StringWriter();
        removed.store(notes, null);
        return notes.toString();
    }

    /** An error that follows from an earlier repair is put down to what made that necessary. */
    private String causeOf(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT);
        Matcher symbol = Pattern.compile("(?:symbol: +\\w+|package) (\\w+)").matcher(message);
        String own = message.replaceFirst("\n *symbol: +", ": ")
                .replaceFirst("(: class \\w+)\n *location: +class .*", "$1")
                .replaceFirst("\n *location: +(?:variable \\w+ of type|class|interface) ", " in ")
                .replaceAll("\\s*\n\\s*", "; ");
        return symbol.find() ? removed.getProperty(symbol.group(1), own) : own;
    }

    private static String edited(String text, Collection<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() >= done) {
                result.append(text, done, edit.start()).append(edit.text());
                result.append(text.substring(edit.start(), edit.end()).replaceAll("[^\n]", ""));
                done = edit.end();
            }
        }
        return result.append(text.substring(done)).toString();
    }

    private final class ParsedSource {
        private final JavaSource source;
        private final CompilationUnitTree unit;
        private final SourcePositions positions;

        ParsedSource(JavaSource source, CompilationUnitTree unit, SourcePositions positions) {
            this.source = source;
            this.unit = unit;
            this.positions = positions;
        }

        Edit editFor(long position, String cause) {
            List<Tree> top = new ArrayList<>(unit.getImports());
            top.addAll(unit.getTypeDecls());
            return at(top, position)
                    .map(tree -> editFor(tree, position, cause))
                    .orElse(new Edit(0, source.text().length(), ""));
        }

        private Edit editFor(Tree tree, long position, String cause) {
            if (tree instanceof MethodTree method && isInFreshBody(method, position)) {
                pendingBodies.add(keyOf(method));
                String literal = cause.replace("\\", "\\\\").replace("\"", "\\\"");
                return replace(method.getBody(), "{ throw new java.lang.LinkageError(\"" + literal + "\"); }");
            }
            if (tree instanceof ClassTree type) {
                Optional<? extends Tree> member = at(type.getMembers(), position)
                        .filter(inner -> !(inner instanceof BlockTree))
                        .filter(inner -> !isSetUp(inner)
                                || (inner instanceof MethodTree method && isInFreshBody(method, position)));
                if (member.isPresent()) {
                    return editFor(member.get(), position, cause);
                }
            }
            removed.putIfAbsent(nameOf(tree), cause);
            return replace(tree, "");
        }

        private boolean isInFreshBody(MethodTree method, long position) {
            return method.getBody() != null
                    && holds(method.getBody(), position)
                    && !replacedBodies.contains(keyOf(method));
        }

        private String keyOf(MethodTree method) {
            long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, method));
            return source.getName() + ":" + line + " " + method.getName() + method.getParameters();
        }

        private boolean isSetUp(Tree member) {
            ModifiersTree modifiers = member instanceof MethodTree method
                    ? method.getModifiers()
                    : member instanceof VariableTree field ? field.getModifiers() : null;
            return modifiers != null && SET_UP.matcher(modifiers.toString()).find();
        }

        private Optional<? extends Tree> at(List<? extends Tree> trees, long position) {
            return trees.stream().filter(tree -> holds(tree, position)).findFirst();
        }

        private boolean holds(Tree tree, long position) {
            return positions.getStartPosition(unit, tree) <= position
                    && position < positions.getEndPosition(unit, tree);
        }

        private Edit replace(Tree tree, String text) {
            return new Edit(
                    (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree), text);
        }
    }

    private static String nameOf(Tree tree) {
        if (tree instanceof MethodTree method) {
            return method.getName().toString();
        }
        if (tree instanceof ClassTree type) {
            return type.getSimpleName().toString();
        }
        return tree instanceof VariableTree field
                ? field.getName().toString()
                : tree.toString().replaceAll("(?s).*\\.|;.*", "");
    }
}
