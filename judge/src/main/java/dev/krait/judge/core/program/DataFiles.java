package dev.krait.judge.core.program;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.sandbox.RunSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An IDE may start a program from any folder of its project, so a data file is copied to the paths that the code opens. */
final class DataFiles {
    /** Many programs read such a file in place of standard input if they find it. */
    private static final Pattern LOCAL_TEST =
            Pattern.compile("(?i)(?:std)?(?:in|inp|input|test|sample|local)[\\W\\d_]*(?:txt)?|.*\\.(?:in|inp)");

    private static final Pattern PLAIN_PATH = Pattern.compile("(?:[^./][^/]*+/)*+[^./][^/]*+");
    private static final int MOST_COPIES = 6;

    /** Files that belong in the folder above the working one are kept here until the program runs. */
    private static final String ABOVE = ".krait/above/";

    /** The working folder of a program that has such files. */
    static final String INNER = "krait-project/";

    private DataFiles() {}

    static BuildPlan madeReachable(BuildPlan plan, Source source) {
        Language language = plan.language();
        Map<String, Path> data = new TreeMap<>(source.files());
        data.keySet()
                .removeIf(name -> language.isCode(name)
                        || !plan.files().has(name)
                        || LOCAL_TEST.matcher(Outline.fileName(name)).matches());
        if (data.isEmpty()) {
            return plan;
        }
        List<Outline> outlines = List.copyOf(Project.of(plan.files(), language).outlines());
        Set<String> strings =
                outlines.stream().flatMap(each -> each.strings().stream()).collect(Collectors.toSet());
        Set<String> words =
                outlines.stream().flatMap(each -> each.words().stream()).collect(Collectors.toSet());
        Map<String, List<String>> written = strings.stream()
                .sorted()
                .map(text -> text.replace("\\\\", "\\").replaceFirst("^\\.?/", ""))
                .filter(path ->
                        PLAIN_PATH.matcher(path.replaceFirst("^\\.\\./", "")).matches())
                .map(path -> path.replaceFirst("^\\.\\./", ABOVE))
                .collect(Collectors.groupingBy(path -> Headers.key(path.replace('\\', '/'))));
        boolean loadsResources = words.contains("getResource") || words.contains("getResourceAsStream");
        FileSet copies = FileSet.EMPTY;
        for (Map.Entry<String, Path> file : data.entrySet()) {
            List<String> paths = new ArrayList<>(written.getOrDefault(Headers.key(file.getKey()), List.of()));
            if (paths.isEmpty()) {
                continue;
            }
            paths.addAll(joinedPaths(file.getValue(), file.getKey(), loadsResources ? words : strings));
            if (strings.contains("..")) {
                paths.addAll(paths.stream().map(path -> ABOVE + path).toList());
            }
            Stream<String> resources = language.sources().resources().filter(folder -> loadsResources).stream()
                    .flatMap(folder -> paths.stream().map(path -> folder + "/" + path));
            for (String path : Stream.concat(resources, paths.stream())
                    .distinct()
                    .filter(path -> !isTaken(path, plan.files()) && !path.contains(INNER.replace("/", "")))
                    .limit(MOST_COPIES)
                    .toList()) {
                copies = copies.with(plan.files().filter(file.getKey()::equals).mapNames(name -> path));
            }
        }
        return plan.with(copies, List.of());
    }

    /** A program that opens a path such as "../data.txt" is started one folder down, so that the path leads somewhere. */
    static RunSpec withFolderAbove(RunSpec spec) {
        if (spec.files().names().stream().noneMatch(name -> name.startsWith(ABOVE))) {
            return spec;
        }
        return new RunSpec(
                Stream.concat(
                                Stream.of("/bin/sh", "-c", "cd " + INNER + " && exec \"$@\"", "sh"),
                                spec.command().stream())
                        .toList(),
                spec.environment(),
                spec.shown(),
                // The JVM's temporary folder is "../tmp".
                FileSet.of("tmp/.keep", new byte[0])
                        .with(spec.files()
                                .mapNames(name ->
                                        name.startsWith(ABOVE) ? name.substring(ABOVE.length()) : INNER + name)),
                spec.collected().stream().map(name -> INNER + name).toList(),
                spec.limits());
    }

    /** The paths that the code may put together from the names of the folders around a file, such as "src" and "a.txt". */
    private static List<String> joinedPaths(Path file, String name, Set<String> mentioned) {
        List<String> paths = new ArrayList<>();
        String path = Outline.fileName(name);
        for (Path folder = file.getParent();
                folder != null && PLAIN_PATH.matcher(Folders.name(folder)).matches();
                folder = folder.getParent()) {
            if (!mentioned.contains(Folders.name(folder)) && !mentioned.contains(Folders.name(folder) + "/")) {
                break;
            }
            path = Folders.name(folder) + "/" + path;
            paths.add(path);
        }
        return paths;
    }

    private static boolean isTaken(String path, FileSet files) {
        return files.names().stream()
                .anyMatch(name -> (name + "/").startsWith(path + "/") || path.startsWith(name + "/"));
    }
}
