package dev.krait.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Constants;
import dev.krait.judge.problem.ProblemLimits;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives a validator or visualizer the {@code build} and {@code run} scripts by which any judge can use it. */
public final class Scripts {
    private static final String HEAD = "#!/bin/sh\n";
    private static final String HERE = "here=$(dirname \"$0\")\n";
    private static final String NATIVE = "\"$here/program\"";
    /** Of the classes with a main, the one that is named as the entry file is, or else an outermost one. */
    private static final String JAVA_BUILD = """
            mkdir -p classes
            javac -encoding UTF-8 -nowarn -proc:none -d classes {{sources}}
            find classes -name '*.class' -exec javap {} + | awk -v wanted={{stem}} '
              /[{]$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|interface)$/) { name = $(i + 1); sub(/<.*/, "", name) } }
              /public static .*void main[(]java.lang.String/ {
                simple = name; sub(/.*[.]/, "", simple)
                print (simple == wanted ? 0 : simple ~ /[$]/ ? 2 : 1), name
              }' | sort | sed -n '1s/. //p' >classes/main
            test -s classes/main
            """;

    private static final String NODE_BUILD = """
            [ -f package.json ] || echo '{}' >package.json
            node --check ./{{entry}} 2>/dev/null || echo '{"type": "module"}' >package.json
            """;
    /** Some judges limit the address space, of which a JVM reserves far more than it uses. */
    private static final String JVM_SIZES = """
            sizes="-Xmx{{heap}}m -Xss256m"
            space=$(ulimit -v 2>/dev/null)
            if [ "${space:-unlimited}" != unlimited ]; then
              sizes="-Xmx$((space * 3 / 8))k -Xss32m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"
              export MALLOC_ARENA_MAX=1
            fi
            """;

    private static final String JVM = "java $sizes -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr"
            + " -Xlog:disable -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"
            + " -Duser.language=en -Duser.country=US ";
    private static final Map<String, Template> TEMPLATES = Map.of(
            "c", new Template("cc -std=gnu17 -O2 -o program {{sources}} -lm -pthread\n", NATIVE),
            "cpp", new Template("c++ -std=gnu++20 -O2 -o program {{sources}} -pthread\n", NATIVE),
            "python3", new Template("", "python3 \"$here\"/{{entry}}"),
            "java", new Template(JAVA_BUILD, JVM + "-cp \"$here/classes\" \"$(cat \"$here/classes/main\")\""),
            "kotlin",
                    new Template(
                            "kotlinc -nowarn -include-runtime -d program.jar {{sources}}\n",
                            JVM + "-jar \"$here/program.jar\""),
            "javascript", new Template(NODE_BUILD, "node \"$here\"/{{entry}}"),
            "rust", new Template("rustc --edition=2021 -O --crate-name=program -o program ./{{entry}}\n", NATIVE),
            "go", new Template("GO111MODULE=off CGO_ENABLED=0 go build -o program {{sources}}\n", NATIVE));

    private final Drafts drafts;

    private record Template(String build, String command) {}

    public Scripts(Languages languages) {
        this.drafts = new Drafts(languages);
    }

    public static boolean areIn(Source source) {
        return source.hasScript();
    }

    /** For a program that has no scripts. */
    public Language languageOf(Source source) {
        try {
            return drafts.languageOf(source, Folders.name(source.place()));
        } catch (BuildException e) {
            throw new InputException(source.place(), "does not build: " + e.getMessage());
        }
    }

    public static boolean canBeWrittenFor(Language language) {
        return TEMPLATES.containsKey(language.id());
    }

    /**
     * The program's files with the two scripts.
     *
     * @param memory the bytes that it may use
     */
    public FileSet add(Source source, long memory) {
        Language language = languageOf(source);
        Template template = requireNonNull(TEMPLATES.get(language.id()));
        Draft draft;
        try {
            FileSet files = FileSet.read(source.files(), ProblemLimits.MOST_CODE);
            draft = drafts.ofTool(source, files, language);
        } catch (BuildException e) {
            throw new InputException(source.place(), "does not build: " + e.getMessage());
        }
        Constants blanks = new Constants(Map.of(
                "sources",
                        draft.sources().stream()
                                .map(name -> quoted("./" + name))
                                .collect(Collectors.joining(" ")),
                "entry", quoted(draft.entry()),
                "stem", quoted(Folders.stem(Folders.name(Path.of(draft.entry())))),
                "heap", Long.toString(Math.max(16, memory / Quantities.MIB * 3 / 4))));
        return FileSet.of(
                        "README", ("This program needs " + language.name() + " on the search path.\n").getBytes(UTF_8))
                .with(draft.files())
                .with(scripts(
                        blanks.apply(template.build()),
                        blanks.apply((template.command().startsWith(JVM) ? JVM_SIZES : "") + "exec "
                                + template.command() + " \"$@\"\n")));
    }

    /**
     * A program with scripts, inside one that does more when it has ended.
     *
     * @param afterwards a line of shell, which may read and change {@code status}
     */
    public static FileSet wrap(FileSet program, String afterwards) {
        return program.mapNames(name -> "inner/" + name)
                .with(scripts(
                        "cd inner\nif [ -f build ]; then chmod +x build; ./build; fi\nchmod +x run\n",
                        "\"$here/inner/run\" \"$@\"\nstatus=$?\n" + afterwards + "\nexit $status\n"));
    }

    private static FileSet scripts(String build, String run) {
        return new FileSet(Map.of(
                "build", new FileSet.Entry((HEAD + "set -e\n" + build).getBytes(UTF_8), true),
                "run", new FileSet.Entry((HEAD + HERE + run).getBytes(UTF_8), true)));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
