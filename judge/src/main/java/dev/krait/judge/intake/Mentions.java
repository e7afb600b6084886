package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.language.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells from the text of one hand-in's files which belong together. A file is read only once it matters. */
final class Mentions {
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]++");
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)^[ \\t]*+from [\\w.]*\\w(?= import)"
                    + "|(?:^[ \\t]*+(?:import\\b|from \\.|(?:pub )?mod\\b|#[ \\t]*+include[ \\t]*+\")|\\b(?:require|import) ?\\(|\\bfrom ?[\"']).{0,300}");
    private static final Pattern IMPORTED = Pattern.compile("[\\p{L}\\p{N}_-]++");
    private static final Pattern QUOTED = Pattern.compile("(?<=[\"'`</])[^\"'`<>/\\n]{1,100}+(?=[\"'`>])");
    private static final Pattern TYPE =
            Pattern.compile("\\b(?:class|interface|enum|record|struct|object)\\s++([\\p{L}\\p{N}_]++)");
    private static final Pattern TEST_FRAMEWORK = Pattern.compile(
            "(?m)^[ \\t]*+(?:import\\s++(?:static\\s++)?(?:org\\.junit|junit|org\\.testng|kotlin\\.test)\\b|#include\\s*+[<\"](?:gtest|catch2)/)");
    /** These stand for their folder. */
    private static final Set<String> INDEXES = Set.of("__init__", "mod", "index");

    private record Facts(
            Set<String> words,
            Set<String> imports,
            Set<String> quoted,
            Set<String> types,
            boolean reads,
            boolean starts,
            boolean tests) {}

    private final Map<Path, Facts> facts = new HashMap<>();

    boolean readsInput(HandedFile file) {
        return of(file).reads();
    }

    boolean canStart(HandedFile file) {
        return of(file).starts();
    }

    /** Whether they make a program that can start, and reads its input. */
    boolean isWhole(List<HandedFile> sources) {
        return sources.stream().anyMatch(this::readsInput) && sources.stream().anyMatch(this::canStart);
    }

    /** Then it cannot be built here. */
    boolean needsTestFramework(HandedFile file) {
        return of(file).tests();
    }

    static String code(HandedFile file) {
        return code(file, Folders.beginning(file.path(), MOST_BYTES));
    }

    private static String code(HandedFile file, String text) {
        return file.language().map(language -> language.syntax().code(text)).orElse("");
    }

    /** The files, with all that they use of the others. Of several with one name, the nearest is meant. */
    List<HandedFile> withUsed(List<HandedFile> files, List<HandedFile> others) {
        List<HandedFile> all = new ArrayList<>(files);
        Set<Path> taken = files.stream().map(HandedFile::path).collect(Collectors.toCollection(HashSet::new));
        for (int i = 0; i < all.size(); i++) {
            HandedFile user = all.get(i);
            if (!user.isSource() && !Languages.isHeader(user.name())) {
                continue;
            }
            Map<String, HandedFile> nearest = new TreeMap<>();
            Comparator<HandedFile> preference = Comparator.comparing((HandedFile file) -> taken.contains(file.path()))
                    .thenComparingInt(user::nearness);
            others.stream()
                    .filter(other -> !key(other).equals(key(user)) && uses(user, other))
                    .forEach(other -> nearest.merge(key(other), other, BinaryOperator.maxBy(preference)));
            nearest.values().stream().filter(used -> taken.add(used.path())).forEach(all::add);
        }
        return all;
    }

    private static String key(HandedFile file) {
        return INDEXES.contains(Folders.stem(file.name())) ? file.fullName() : file.name();
    }

    boolean uses(HandedFile user, HandedFile other) {
        Facts own = of(user);
        String stem = Folders.stem(other.name());
        if (other.language().isEmpty()) {
            return other.fault().isEmpty()
                    && (own.quoted().contains(other.name())
                            || (other.name().endsWith(".json") && own.imports().contains(stem)));
        }
        Language language = other.language().get();
        if (!user.language().map(used -> used.id().equals(language.id())).orElse(isLinked(other))) {
            return false;
        }
        if (isLinked(other)) {
            return (own.imports().contains(stem) || own.words().contains(stem)) && !canStart(other);
        }
        if (language.sources().entries().isEmpty()) {
            return own.words().contains(stem)
                    && !own.types().contains(stem)
                    && of(other).types().contains(stem);
        }
        boolean inImportedFolder = !other.folders().isEmpty()
                && own.imports()
                        .contains(
                                other.folders().get(other.folders().size() - 1).name());
        return own.imports().contains(stem)
                || (inImportedFolder && (INDEXES.contains(stem) || own.words().contains(stem)));
    }

    /** Such files are linked into one program, which can have only one main. */
    static boolean isLinked(HandedFile file) {
        return file.language()
                .filter(language -> Set.of("c", "cpp").contains(language.id()))
                .isPresent();
    }

    private Facts of(HandedFile file) {
        return facts.computeIfAbsent(file.path(), path -> {
            String text = Folders.beginning(path, MOST_BYTES).replace('\r', '\n');
            String code = code(file, text);
            Optional<Syntax> syntax = file.language().map(Language::syntax);
            return new Facts(
                    found(WORD, code),
                    found(IMPORTED, String.join(" ", found(IMPORT, text))),
                    found(QUOTED, text),
                    TYPE.matcher(code).results().map(type -> type.group(1)).collect(Collectors.toSet()),
                    syntax.filter(known -> known.readsStandardInput(text)).isPresent(),
                    syntax.filter(known -> known.canStart(text)).isPresent(),
                    TEST_FRAMEWORK.matcher(text).find());
        });
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
