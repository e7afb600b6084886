package dev.krait.judge.core.unit;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Outline;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Java or Python file of a problem's unit tests: tests, or code that they use. */
public final class TestSource {
    private static final Pattern PYTHON_ENCODING = Pattern.compile("\\A((?:.*\\n)??[ \\t\\f]*#.*)coding[:=]");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*+package\\s++([^;\\s]++)\\s*+;");

    private final String path;
    private final Language language;
    private final String text;
    private final String code;
    private final List<Member> members;

    /** The path is relative to the problem. */
    public TestSource(String path, byte[] bytes) {
        this.path = path;
        this.language = Languages.builtIn().find(isJava() ? "java" : "python3").orElseThrow();
        // The text is passed on as UTF-8, whatever it says of itself.
        this.text = PYTHON_ENCODING
                .matcher(Text.decode(Text.clean(Text.withoutUtf16(bytes))))
                .replaceFirst("$1");
        this.code = language.syntax().masked(text);
        this.members = isJava() ? JavaScanner.scan(code) : PythonScanner.scan(code);
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public boolean isJava() {
        return path.endsWith(".java");
    }

    /** The file's name without its extension. */
    public String stem() {
        return Folders.stem(Outline.fileName(path));
    }

    /** Whether it imports a package or module whose name matches a regular expression, or one inside that. */
    public boolean imports(String name) {
        return Pattern.compile("(?m)^\\s*+(?:from|import(?:\\s++static)?)\\s++(?:\\w++,\\s*+)*?(?:" + name + ")\\b")
                .matcher(code)
                .find();
    }

    /** A Python file must be named as tests are, or import a framework. */
    public boolean mayHoldTests() {
        return isJava()
                || (!stem().equals("conftest")
                        && (stem().matches("(?i)test.*|.*tests?") || imports("unittest|pytest")));
    }

    /** A Java file's package, followed by a dot; or nothing. */
    public String packagePrefix() {
        return PACKAGE.matcher(code)
                .results()
                .map(found -> found.group(1) + ".")
                .findFirst()
                .orElse("");
    }

    List<Member> members() {
        return members;
    }

    Stream<Member> classes() {
        return members.stream().flatMap(Member::withInner).filter(member -> member.kind() == Member.Kind.CLASS);
    }

    String textOf(Member member) {
        return text.substring(member.start(), member.end());
    }

    String withoutComments() {
        return language.syntax().withoutComments(text);
    }
}
