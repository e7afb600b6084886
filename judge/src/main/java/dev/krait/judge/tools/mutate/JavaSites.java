package dev.krait.judge.tools.mutate;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.krait.judge.tools.mutate.Site.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Finds the sites in a Java file's syntax tree. A value's site is the whole formula around it, so its type never changes. */
final class JavaSites {
    private static final Pattern STREAM_CLASS =
            Pattern.compile("(?:Fast|Buffered)\\w*|\\w*(?:Reader|Scanner|Writer)|Kattio");
    private static final Pattern PURE_METHOD = Pattern.compile(
            "abs|charAt|contains|containsKey|equals|floorMod|get|getOrDefault|isEmpty|length|max|min|peek\\w*|size");

    /** The side effects that need no call. A lambda's arrow counts, as two lambdas are never equal. */
    private static final Pattern EFFECT = Pattern.compile("\\+\\+|--|->|::|(?<![=!<>])=(?!=)|<<=|>>=|\\bnew\\b");

    private static final Pattern CALL = Pattern.compile("(\\.\\s*)?\\b(\\w+)\\s*\\(");

    private final SourceFile file;
    private final Catalog catalog;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    /** The variables that were declared with no value. The compiler insists on an assignment to them. */
    private final Set<String> unassigned = new HashSet<>();

    private JavaSites(SourceFile file, Catalog catalog, CompilationUnitTree unit, SourcePositions positions) {
        this.file = file;
        this.catalog = catalog;
        this.unit = unit;
        this.positions = positions;
    }

    /** Returns the place where an import may go. */
    static int findAll(SourceFile file, Catalog catalog) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///A.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return file.text();
            }
        };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(
                        Writer.nullWriter(),
                        null,
                        ignored -> {},
                        List.of("-proc:none", "-XDallowStringFolding=false"),
                        null,
                        List.of(source));
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            JavaSites sites =
                    new JavaSites(file, catalog, unit, Trees.instance(task).getSourcePositions());
            sites.walk(new TreePath(unit));
            return unit.getPackage() == null ? 0 : sites.span(unit.getPackage()).end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void walk(TreePath path) {
        if (isLeftAlone(path)) {
            return;
        }
        visit(path);
        path.getLeaf()
                .accept(
                        new TreeScanner<@Nullable Void, @Nullable Void>() {
                            @Override
                            public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
                                if (child != null) {
                                    walk(new TreePath(path, child));
                                }
                                return null;
                            }
                        },
                        null);
    }

    /** What must be constant, and what only reads, writes or checks. */
    private boolean isLeftAlone(TreePath path) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath() == null ? tree : path.getParentPath().getLeaf();
        if (tree instanceof ClassTree type) {
            return STREAM_CLASS.matcher(type.getSimpleName()).matches()
                    && !span(tree).in(file.code()).contains(" main(");
        }
        if (parent instanceof VariableTree variable
                && variable.getModifiers().getFlags().contains(Modifier.FINAL)) {
            return !(tree instanceof NewArrayTree)
                    && path.getParentPath().getParentPath().getLeaf() instanceof ClassTree;
        }
        if (parent instanceof NewClassTree made && (tree instanceof BinaryTree || tree instanceof LiteralTree)) {
            String name = made.getIdentifier().toString();
            return name.equals("Thread") || STREAM_CLASS.matcher(name).matches();
        }
        return tree instanceof AnnotationTree
                || tree instanceof AssertTree
                || (parent instanceof CaseTree branch && branch.getExpressions().contains(tree))
                || (parent instanceof WhileLoopTree
                        && span(tree).in(file.code()).matches("\\(\\s*true\\s*\\)"))
                || (tree instanceof NewArrayTree array
                        && array.getInitializers() != null
                        && array.getInitializers().size() > Catalog.LONGEST_LIST)
                || (tree instanceof ExpressionStatementTree
                        && Catalog.isHousekeeping(span(tree).in(file.code())));
    }

    private void visit(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof BinaryTree binary) {
            binary(path, binary);
        } else if (tree instanceof LiteralTree) {
            catalog.literal(valueSite(path), span(tree));
        } else if (tree instanceof IfTree branch) {
            Span brackets = span(branch.getCondition());
            catalog.condition(
                    valueSite(new TreePath(path, branch.getCondition())),
                    new Span(brackets.start() + 1, brackets.end() - 1));
            earlyExit(branch);
        } else if (tree instanceof ConditionalExpressionTree choice) {
            catalog.condition(valueSite(path), span(choice.getCondition()));
        } else if (tree instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("(?:Math\\.)?m(?:in|ax)")
                && !(path.getParentPath().getLeaf() instanceof ExpressionStatementTree)) {
            int end = span(call.getMethodSelect()).end();
            catalog.operator(valueSite(path), new Span(end - "min".length(), end));
        } else if (tree instanceof ExpressionStatementTree statement) {
            statement(path, statement);
        } else if (tree instanceof VariableTree variable && variable.getInitializer() == null) {
            Tree parent = path.getParentPath().getLeaf();
            if (parent instanceof BlockTree
                    || variable.getModifiers().getFlags().contains(Modifier.FINAL)) {
                unassigned.add(variable.getName().toString());
            }
        }
    }

    private void binary(TreePath path, BinaryTree binary) {
        Site site = valueSite(path);
        Tree.Kind kind = binary.getKind();
        if (kind == Tree.Kind.CONDITIONAL_AND || kind == Tree.Kind.CONDITIONAL_OR) {
            Stream.of(binary.getLeftOperand(), binary.getRightOperand())
                    .filter(operand -> operand.getKind() != kind)
                    .forEach(operand -> catalog.operand(site, span(operand), kind == Tree.Kind.CONDITIONAL_AND));
        } else if (!joinsStrings(binary)) {
            operatorBetween(binary.getLeftOperand(), binary.getRightOperand()).ifPresent(operator -> {
                catalog.operator(site, operator);
                if (path.getParentPath().getLeaf() instanceof ForLoopTree) {
                    catalog.loopBound(site, operator);
                }
            });
        }
    }

    private static boolean joinsStrings(Tree tree) {
        return tree.getKind() == Tree.Kind.STRING_LITERAL
                || (tree instanceof BinaryTree sum
                        && sum.getKind() == Tree.Kind.PLUS
                        && (joinsStrings(sum.getRightOperand()) || joinsStrings(sum.getLeftOperand())));
    }

    /** The statements in the head of a "for" can be no blocks, and a constructor's first call must stay first. */
    private void statement(TreePath path, ExpressionStatementTree statement) {
        String code = span(statement).in(file.code());
        boolean inHead = path.getParentPath().getLeaf() instanceof ForLoopTree loop
                && !loop.getStatement().equals(statement);
        if (inHead || !code.endsWith(";") || code.matches("(?s)(?:this|super)\\s*\\(.*")) {
            return;
        }
        Site site = new Site(span(statement), Shape.STATEMENT);
        if (statement.getExpression() instanceof CompoundAssignmentTree update) {
            operatorBetween(update.getVariable(), update.getExpression())
                    .ifPresent(operator -> catalog.operator(site, operator));
        }
        if (!(statement.getExpression() instanceof AssignmentTree assignment)
                || !unassigned.contains(assignment.getVariable().toString().replace("this.", ""))) {
            catalog.statement(site, ";");
        }
    }

    /** A jump at the end of an "if" with no "else" can go, since the code after it is reached anyway. */
    private void earlyExit(IfTree branch) {
        Tree last = branch.getThenStatement() instanceof BlockTree block
                        && !block.getStatements().isEmpty()
                ? block.getStatements().get(block.getStatements().size() - 1)
                : branch.getThenStatement();
        if (branch.getElseStatement() == null
                && (last instanceof ReturnTree || last instanceof BreakTree || last instanceof ContinueTree)) {
            catalog.statement(new Site(span(last), Shape.STATEMENT), ";");
        }
    }

    private Site valueSite(TreePath path) {
        TreePath top = path;
        while (isFormula(top.getParentPath().getLeaf())) {
            top = top.getParentPath();
        }
        Span span = span(top.getLeaf());
        return new Site(span, isPure(span.in(file.code())) ? Shape.PURE_VALUE : Shape.VALUE);
    }

    private static boolean isFormula(Tree tree) {
        return switch (tree.getKind()) {
            case PARENTHESIZED,
                    CONDITIONAL_EXPRESSION,
                    TYPE_CAST,
                    UNARY_MINUS,
                    LOGICAL_COMPLEMENT,
                    BITWISE_COMPLEMENT -> true;
            default -> tree instanceof BinaryTree;
        };
    }

    /** A method is taken for the JDK's if it is called on something, and the file declares none by its name. */
    private boolean isPure(String code) {
        return !EFFECT.matcher(code).find()
                && CALL.matcher(code)
                        .results()
                        .allMatch(call -> call.group(1) != null
                                && PURE_METHOD.matcher(call.group(2)).matches()
                                && !file.code().contains(" " + call.group(2) + "("));
    }

    private Optional<Span> operatorBetween(Tree left, Tree right) {
        return catalog.operatorIn(
                new Span(/* start= */ span(left).end(), /* end= */ span(right).start()));
    }

    private Span span(Tree tree) {
        return new Span((int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
    }
}
