package dev.krait.judge.core.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in languages, with the user's own entries overriding them key by key. */
public final class Languages {
    /** The language of programs that bring a build or run script. */
    public static final String SCRIPT = "script";

    private static final String VARIANT_OF = "variant_of";
    private static final Set<String> HEADERS =
            Set.of("h", "hh", "hpp", "hxx", "h++", "tpp", "ipp", "tcc", "txx", "inl", "inc");

    private final Map<String, Language> byId = new LinkedHashMap<>();

    private static final class BuiltIn {
        static final Yaml FILE =
                Yaml.parse("languages.yaml", new String(Resources.read(Languages.class, "languages.yaml"), UTF_8));
        /** Every key is used by some built-in language, but for the older name of "warm". */
        static final Set<String> KEYS = Stream.concat(
                        FILE.entries().values().stream().flatMap(entry -> entry.entries().keySet().stream()),
                        Stream.of("resident"))
                .collect(Collectors.toSet());

        private static final Once<String, Language> READ = new Once<>();

        static Language read(String id) {
            return READ.get(id, () -> Languages.read(id, entry(id)));
        }

        static Yaml entry(String id) {
            return inheriting(FILE.get(id));
        }

        /** A variant has the keys of a built-in language, but for those that it states. */
        static Yaml inheriting(Yaml entry) {
            Yaml base = entry.get(VARIANT_OF);
            if (base.isPresent() && !FILE.get(base.text()).isPresent()) {
                throw base.error("must name a built-in language");
            }
            return base.isPresent() ? entry.over(entry(base.text())) : entry;
        }
    }

    /** Reads the built-in languages ahead of their use. */
    public static void preload() {
        BuiltIn.FILE.entries().keySet().forEach(BuiltIn::read);
    }

    private Languages(Yaml own) {
        Yaml builtIn = BuiltIn.FILE;
        // The user's come first, so that they can claim an extension. A variant claims none that it only inherits.
        Set<String> ids = new LinkedHashSet<>(own.entries().keySet());
        ids.removeIf(id -> own.get(id).over(builtIn.get(id)).get(VARIANT_OF).isPresent()
                && !own.get(id).get("extensions").isPresent());
        ids.addAll(builtIn.entries().keySet());
        ids.addAll(own.entries().keySet());
        for (String id : ids) {
            own.get(id).refuseUnknownKeys(BuiltIn.KEYS);
            byId.put(
                    id,
                    own.get(id).isPresent() || !builtIn.get(id).isPresent()
                            ? read(id, BuiltIn.inheriting(own.get(id).over(builtIn.get(id))))
                            : BuiltIn.read(id));
        }
        for (Language language : byId.values()) {
            Optional<String> uses = language.discovery().uses();
            if (uses.isPresent()
                    && find(uses.get())
                            .filter(used -> used.discovery().uses().isEmpty())
                            .isEmpty()) {
                throw own.get(language.id()).get("uses").error("must name a language that uses no other");
            }
        }
    }

    /** Without the user's own. */
    public static Languages builtIn() {
        return new Languages(Yaml.parse("languages.yaml", ""));
    }

    public static Languages load(Map<String, String> environment) {
        String chosen = environment.getOrDefault("KRAIT_LANGUAGES", "");
        if (chosen.isEmpty()) {
            return new Languages(Yaml.read(
                    Cache.userFolder(environment, "XDG_CONFIG_HOME", ".config").resolve("languages.yaml")));
        }
        Folders.requireFile(Path.of(chosen));
        return new Languages(Yaml.read(Path.of(chosen)));
    }

    /** The languages that a submission can be in. */
    public List<Language> all() {
        return byId.values().stream()
                .filter(language -> !language.extensions().isEmpty())
                .toList();
    }

    public Optional<Language> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** By the extension as it is written, or else in lower case: "a.C" is C++, and so is "A.CPP". */
    public Optional<Language> ofFile(String name) {
        return Stream.of(name, name.toLowerCase(Locale.ROOT))
                .flatMap(spelling -> byId.values().stream().filter(language -> language.isSource(spelling)))
                .findFirst();
    }

    /** The language in which to read a source or a header. */
    public Optional<Language> ofCode(String name) {
        return isHeader(name) ? ofFile(name).or(() -> Optional.of(ofHeaders())) : ofFile(name);
    }

    /** The language in which to read a file that a source includes. */
    public Language ofHeaders() {
        return byId.values().stream()
                .filter(language -> language.sources().includes())
                .findFirst()
                .orElseGet(() -> BuiltIn.read("c"));
    }

    public List<Language> ofFiles(Collection<String> names) {
        return names.stream().flatMap(name -> ofFile(name).stream()).distinct().toList();
    }

    /** The only language among a submission's files, or else the only one with a file named "main" or after the problem. */
    public Optional<Language> ofSubmission(Collection<String> names, String problem) {
        List<String> leading = names.stream()
                .filter(name -> Folders.isFileNamedLike(name, "main") || Folders.isFileNamedLike(name, problem))
                .toList();
        return Stream.of(ofFiles(names), ofFiles(leading))
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst();
    }

    /** The language with an id, taking files of one more extension for its own. */
    public Optional<Language> findFor(String id, String extension) {
        return find(id).map(language -> new Language(
                id,
                language.base(),
                language.name(),
                Stream.concat(Stream.of(extension), language.extensions().stream())
                        .distinct()
                        .toList(),
                language.discovery(),
                language.sources(),
                language.commands(),
                language.export(),
                language.syntax(),
                language.probe()));
    }

    /** Code that is compiled only as part of another file. */
    public static boolean isHeader(String name) {
        return HEADERS.contains(Folders.extension(name).toLowerCase(Locale.ROOT));
    }

    /** What to tell someone whose files are in none of the languages. */
    public String noSource() {
        return all().stream()
                .map(language -> "." + language.extensions().get(0))
                .distinct()
                .collect(Collectors.joining(" ", "no source in a known language (", ")"));
    }

    private static Language read(String id, Yaml entry) {
        List<String> tools = required(entry.get("tools"));
        Language.Discovery discovery = new Language.Discovery(
                tools,
                entry.get("locate").texts(),
                entry.get("located").text(""),
                entry.get("version").texts(),
                entry.get("uses").optional().map(Yaml::text),
                entry.get("install").text("install " + tools.get(0) + " and put it on the PATH"));
        Language.Sources sources = new Language.Sources(
                entry.get("utf8").flag(false),
                entry.get("own_encoding").optional().map(Yaml::pattern),
                entry.get("lone_name").optional().map(Yaml::fileName),
                entry.get("entries").texts(),
                entry.get("includes").flag(false),
                entry.get("resources").optional().map(Yaml::fileName));
        FileSet probe = entry.get("probe")
                .optional()
                .map(place -> FileSet.of(
                        place.get("file").fileName(), place.get("text").text().getBytes(UTF_8)))
                .orElse(FileSet.EMPTY);
        List<String> extensions = entry.get("extensions").texts().stream()
                .map(text -> text.replaceFirst("^\\.", ""))
                .toList();
        return new Language(
                id,
                entry.get(VARIANT_OF).text(id),
                entry.get("name").text(id),
                extensions,
                discovery,
                sources,
                commands(entry),
                entry.get("export")
                        .optional()
                        .map(place -> new Language.Export(
                                place.get("build").text(""), place.get("run").texts())),
                Syntax.read(entry),
                probe);
    }

    private static Language.Commands commands(Yaml entry) {
        required(entry.get("run"));
        Map<String, String> environment = new TreeMap<>();
        entry.get("environment").entries().forEach((name, value) -> environment.put(name, template(value)));
        return new Language.Commands(
                templates(entry.get("compile")),
                entry.get("precompiled_header").optional().map(Yaml::fileName),
                entry.get("sanitize").texts(),
                entry.get("uninitialised").texts(),
                entry.get("products").items().stream()
                        .map(item -> item.text().equals(".") ? "." : item.fileName())
                        .toList(),
                entry.get("entry_from").optional().map(Yaml::fileName),
                templates(entry.get("runtime")),
                templates(entry.get("run")),
                // "resident" is an older name for the key.
                templates(entry.get(entry.entries().containsKey("resident") ? "resident" : "warm")),
                environment,
                entry.get("guests").flag(false),
                entry.get("fork_server").flag(false),
                entry.get("exhaustion")
                        .optional()
                        .map(place -> new Language.Exhaustion(
                                place.get("file").fileName(),
                                place.get("pattern").pattern())));
    }

    private static List<String> required(Yaml place) {
        if (place.items().isEmpty()) {
            throw place.error("is missing");
        }
        return place.texts();
    }

    private static List<String> templates(Yaml place) {
        if (place.isScalar()) {
            throw place.error("must be a list of words, such as [\"{tool}\", \"{entry}\"]");
        }
        return place.items().stream().map(Languages::template).toList();
    }

    private static String template(Yaml place) {
        if (!Placeholders.isWellFormed(place.text())) {
            throw place.error("has a formula that is not of the form {memory - 40 max 8}");
        }
        // A user's file may have copied a command from the first release, in which Krait's own classes had this
        // package.
        return place.text().replace("dev.krait.judge.program.guest.", "dev.krait.judge.core.program.guest.");
    }
}
