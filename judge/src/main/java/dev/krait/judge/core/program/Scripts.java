package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.language.Placeholders;
import dev.krait.judge.core.problem.Constants;
import dev.krait.judge.core.problem.ProblemLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives a validator or visualizer the {@code build} and {@code run} scripts by which any judge can use it. */
public final class Scripts {
    private static final String HEAD = "#!/bin/sh\n";
    private static final String HERE = "here=$(dirname \"$0\")\n";

    private final BuildPlanner planner;

    public Scripts(Languages languages) {
        this.planner = new BuildPlanner(languages);
    }

    public static boolean areIn(Source source) {
        return source.hasScript();
    }

    /** For a program that has no scripts. */
    public Language languageOf(Source source) {
        try {
            return planner.languageOf(source, Folders.name(source.place()));
        } catch (BuildException e) {
            throw new InputException(source.place(), "does not build: " + e.getMessage());
        }
    }

    public static boolean canBeWrittenFor(Language language) {
        return Languages.builtIn().find(language.id()).flatMap(Language::export).isPresent();
    }

    /**
     * The program's files with the two scripts.
     *
     * @param memory the bytes that it may use
     */
    public FileSet add(Source source, long memory) {
        Language language = languageOf(source);
        // The user's own flags are for this host.
        Language builtIn = Languages.builtIn().find(language.id()).orElseThrow();
        Language.Export template = builtIn.export().orElseThrow();
        BuildPlan plan;
        try {
            FileSet files = FileSet.read(source.files(), ProblemLimits.MOST_CODE);
            plan = planner.ofTool(source, files, language);
        } catch (BuildException e) {
            throw new InputException(source.place(), "does not build: " + e.getMessage());
        }
        List<String> sources = plan.sources().stream().map(name -> "./" + name).toList();
        List<String> compile = new Placeholders(
                        Map.of("entry", plan.entry()), Map.of("sources", sources, "options", List.of()), 0)
                .fill(builtIn.commands().compile());
        Constants blanks = new Constants(Map.of(
                "arguments",
                        quoted(compile.stream()
                                .skip(1)
                                .map(word -> word.replace(".krait/", ""))
                                .toList()),
                "sources", quoted(sources),
                "entry", quoted(plan.entry()),
                "stem", quoted(Folders.stem(Folders.name(Path.of(plan.entry())))),
                "heap", Long.toString(Math.max(16, memory / Quantities.MIB * 3 / 4))));
        return FileSet.of(
                        "README", ("This program needs " + language.name() + " on the search path.\n").getBytes(UTF_8))
                .with(plan.files())
                .with(scripts(
                        blanks.apply(template.build() + "\n"),
                        blanks.apply(String.join(" ", template.run()) + " \"$@\"\n")));
    }

    /**
     * A program with scripts, inside one that does more when it has ended.
     *
     * @param afterwards a line of shell, which may read and change {@code status}
     */
    public static FileSet wrap(FileSet program, String afterwards) {
        return inside(
                Map.of("inner", program), "\"$here/inner/run\" \"$@\"\nstatus=$?\n" + afterwards + "\nexit $status\n");
    }

    /** Programs with scripts, by their folders, inside a Python program that calls them. */
    public static FileSet wrapIn(Map<String, FileSet> programs, String name, byte[] python) {
        return inside(programs, "exec python3 \"$here\"/" + quoted(name) + " \"$@\"\n")
                .with(FileSet.of(name, python));
    }

    /**
     * A program with scripts as files of one folder, which its own build script puts back in their places.
     *
     * @param arguments follow those that it is called with
     */
    public static FileSet flatten(FileSet program, List<String> arguments) {
        Map<String, String> flat = new TreeMap<>();
        StringBuilder build = new StringBuilder();
        for (String name : program.names()) {
            flat.put(name, flat.size() + 1 + "-" + name.replaceAll("[^\\w.-]", "_"));
            Path place = Path.of("inner", name);
            build.append("mkdir -p " + quoted(String.valueOf(place.getParent())) + " && cp " + flat.get(name) + " "
                    + quoted(place.toString()) + "\n");
        }
        // Judges that take files this way keep no modes.
        build.append("chmod -R +x inner\ncd inner\nif [ -f build ]; then ./build; fi\nchmod +x run\n");
        return program.mapNames(name -> flat.getOrDefault(name, name))
                .with(scripts(
                        build.toString(), ("exec \"$here/inner/run\" \"$@\" " + quoted(arguments)).strip() + "\n"));
    }

    private static FileSet inside(Map<String, FileSet> programs, String run) {
        FileSet files = FileSet.EMPTY;
        StringBuilder build = new StringBuilder();
        for (Map.Entry<String, FileSet> program : new TreeMap<>(programs).entrySet()) {
            files = files.with(program.getValue().mapNames(name -> program.getKey() + "/" + name));
            build.append("(\ncd " + program.getKey()
                    + "\nif [ -f build ]; then chmod +x build; ./build; fi\nchmod +x run\n)\n");
        }
        return files.with(scripts(build.toString(), run));
    }

    private static FileSet scripts(String build, String run) {
        return new FileSet(Map.of(
                "build", new FileSet.Entry((HEAD + "set -e\n" + build).getBytes(UTF_8), true),
                "run", new FileSet.Entry((HEAD + HERE + run).getBytes(UTF_8), true)));
    }

    /** As one line of shell. */
    public static String quoted(List<String> words) {
        return words.stream().map(Scripts::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
