package dev.krait.judge.core.program.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles Java sources, whatever their files are called, into "classes", and writes the name of the class to start
 * to ".krait/entry". Arguments: the preferred class or file, any options, and the sources, each beginning with "./".
 * Where some of the sources are unit tests, there need be no class to start.
 */
public final class JavaBuild implements TaskListener {
    static final String CLASSES = "classes";
    static final String ENTRY = ".krait/entry";

    private static final String IMPORT = "--import=";
    private static final int MOST_REPAIRS = 100;

    private final String preferred;
    private final Elements elements;
    private int bestRank = -1;
    private String best = "";

    private JavaBuild(String preferred, Elements elements) {
        this.preferred = preferred;
        this.elements = elements;
    }

    /** With no arguments, it becomes a {@link JavaBuildServer}. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            JavaBuildServer.serve();
        }
        System.exit(build(arguments, System.err) ? 0 : 1);
    }

    static boolean build(String[] arguments, PrintStream errors) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // Inline concatenation spares every run the 30 ms that setting up invokedynamic takes.
        List<String> options = new ArrayList<>(
                List.of("-d", CLASSES, "-cp", CLASSES, "-proc:none", "-nowarn", "-XDstringConcat=inline"));
        List<String> imports = new ArrayList<>();
        List<JavaSource> sources = new ArrayList<>();
        for (String argument : Arrays.asList(arguments).subList(1, arguments.length)) {
            if (argument.startsWith(IMPORT)) {
                imports.add(argument.substring(IMPORT.length()));
            } else if (!argument.startsWith("./") || !argument.endsWith(".java")) {
                options.add(argument);
            } else if (!argument.endsWith("/module-info.java")) {
                sources.add(new JavaSource(argument));
            }
        }
        for (JavaSource source : imports.isEmpty() ? List.<JavaSource>of() : sources) {
            source.addImports(compiler, imports);
        }
        Files.createDirectories(Path.of(CLASSES));
        if (sources.stream().anyMatch(JavaTestRepair::isTest)) {
            return buildWithTests(compiler, options, sources, errors);
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                compiler.getTask(new PrintWriter(errors, true, UTF_8), null, diagnostics, options, null, sources);
        JavaBuild build = new JavaBuild(arguments[0], task.getElements());
        task.addTaskListener(build);
        if (!task.call()) {
            errorsIn(diagnostics).stream().map(JavaBuild::describe).forEach(errors::println);
            return false;
        }
        if (build.bestRank < 0) {
            errors.println("no class has a method public static void main(String[])");
            return false;
        }
        Files.writeString(Path.of(ENTRY), build.best);
        return true;
    }

    /** Fails with the errors in the submission or, if it has none, with the syntax errors in the tests. */
    private static boolean buildWithTests(
            JavaCompiler compiler, List<String> options, List<JavaSource> sources, PrintStream errors)
            throws IOException {
        // Of two classes with one name, the second is the error.
        sources.sort(Comparator.comparing(source -> !JavaTestRepair.isTest(source)));
        JavaTestRepair repair = new JavaTestRepair();
        for (int round = 1; ; round++) {
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            JavacTask task = (JavacTask)
                    compiler.getTask(new PrintWriter(errors, true, UTF_8), null, diagnostics, options, null, sources);
            task.parse();
            boolean parsed = errorsIn(diagnostics).isEmpty();
            if (parsed) {
                task.generate();
            }
            List<Diagnostic<? extends JavaFileObject>> all = errorsIn(diagnostics);
            if (all.isEmpty()) {
                Files.writeString(Path.of(CLASSES, JavaTestRepair.REMOVED), repair.notes());
                Files.writeString(Path.of(ENTRY), "");
                return true;
            }
            List<Diagnostic<? extends JavaFileObject>> own = all.stream()
                    .filter(error -> !JavaTestRepair.isTest(error.getSource()))
                    .toList();
            if (!own.isEmpty() || !parsed || round == MOST_REPAIRS) {
                (own.isEmpty() ? all : own).stream().map(JavaBuild::describe).forEach(errors::println);
                return false;
            }
            repair.repair(compiler, all);
        }
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
            DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() instanceof JavaSource source ? source.describe(error) : error.getMessage(Locale.ROOT);
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
            consider(event.getTypeElement(), event.getSourceFile().getName());
        }
    }

    /** Of several classes with a main, in order: the one asked for, one in its file, a public one, Main, the first. */
    private void consider(TypeElement type, String file) {
        String name = elements.getBinaryName(type).toString();
        if (ElementFilter.methodsIn(elements.getAllMembers(type)).stream().anyMatch(JavaBuild::isMain)) {
            boolean outermost = !type.getNestingKind().isNested();
            int rank = (name.equals(preferred) ? 32 : 0)
                    + (file.equals("./" + preferred) ? 16 : 0)
                    + (outermost ? 8 : 0)
                    + (type.getModifiers().contains(Modifier.PUBLIC) ? 4 : 0)
                    + (file.endsWith("/" + type.getSimpleName() + ".java") ? 2 : 0)
                    + (type.getSimpleName().contentEquals("Main") ? 1 : 0);
            if (rank > bestRank) {
                bestRank = rank;
                best = name;
            }
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(inner -> consider(inner, file));
    }

    /** From Java 25 on, main need not be static or public, nor take arguments. */
    private static boolean isMain(ExecutableElement method) {
        List<String> parameters = method.getParameters().stream()
                .map(parameter -> parameter.asType().toString().replace("...", "[]"))
                .toList();
        boolean takesArguments = parameters.equals(List.of("java.lang.String[]"));
        Set<Modifier> modifiers = method.getModifiers();
        boolean classic = takesArguments && modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
        boolean modern = Runtime.version().feature() >= 25
                && (takesArguments || parameters.isEmpty())
                && !modifiers.contains(Modifier.PRIVATE);
        return method.getSimpleName().contentEquals("main")
                && method.getReturnType().toString().equals("void")
                && (classic || modern);
    }
}
