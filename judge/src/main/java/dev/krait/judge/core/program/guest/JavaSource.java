package dev.krait.judge.core.program.guest;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A source file that may hold a public class of any name, and may be given imports without gaining a line. */
public final class JavaSource extends SimpleJavaFileObject {
    private final String name;
    private String written;
    private int insertedAt;
    private String inserted = "";

    JavaSource(String name) throws IOException {
        super(Path.of(name).toUri(), Kind.SOURCE);
        this.name = name;
        this.written = Files.readString(Path.of(name));
    }

    String text() {
        return written;
    }

    void rewrite(String text) {
        written = text;
    }

    JavacTask parser(JavaCompiler compiler, DiagnosticListener<JavaFileObject> errors) {
        return (JavacTask)
                compiler.getTask(Writer.nullWriter(), null, errors, List.of("-proc:none"), null, List.of(this));
    }

    /** The parser says where the package statement ends. */
    void addImports(JavaCompiler compiler, List<String> imports) throws IOException {
        JavacTask task = parser(compiler, ignored -> {});
        for (CompilationUnitTree unit : task.parse()) {
            if (unit.getPackage() != null) {
                insertedAt = (int)
                        Math.max(0, Trees.instance(task).getSourcePositions().getEndPosition(unit, unit.getPackage()));
            }
        }
        inserted = imports.stream().map(imported -> "import " + imported + ";").collect(Collectors.joining());
    }

    /** As javac would print it, but quoting the line as its author wrote it. */
    String describe(Diagnostic<? extends JavaFileObject> error) {
        String heading = name + ":" + error.getLineNumber() + ": error: " + error.getMessage(Locale.ROOT);
        long position = error.getPosition();
        int own = (int) Math.min(
                written.length(),
                position <= insertedAt ? position : Math.max(insertedAt, position - inserted.length()));
        if (own < 0) {
            return heading;
        }
        int start = written.lastIndexOf('\n', own - 1) + 1;
        int end = written.indexOf('\n', own);
        String line = written.substring(start, end < 0 ? written.length() : end);
        return heading + "\n" + line + "\n" + line.substring(0, own - start).replaceAll("[^\t]", " ") + "^";
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return written.substring(0, insertedAt) + inserted + written.substring(insertedAt);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        boolean special = simpleName.equals("module-info") || simpleName.equals("package-info");
        return kind == Kind.SOURCE && (!special || name.endsWith("/" + simpleName + ".java"));
    }
}
