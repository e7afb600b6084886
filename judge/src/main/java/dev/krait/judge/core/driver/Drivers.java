package dev.krait.judge.core.driver;

import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.yaml.Yaml;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drivers by language id. Each is made when it is first asked for, so a run pays only for its own languages. */
public final class Drivers extends AbstractMap<String, Driver> {
    private static final Set<String> KEYS =
            Set.of("detect", "entry", "options", "imports", "includes_submission", "runtime");

    private final Map<String, Supplier<Driver>> makers;
    private final Once<String, Driver> made = new Once<>();

    public Drivers(Map<String, Supplier<Driver>> makers) {
        this.makers = Collections.unmodifiableMap(new TreeMap<>(makers));
    }

    /** A package's own drivers, and the built-in ones in the other languages. */
    public static Map<String, Driver> of(Signature signature, Map<String, Driver> own) {
        Map<String, Supplier<Driver>> makers = new TreeMap<>();
        BuiltIn.languages().forEach(id -> makers.put(id, () -> BuiltIn.of(id).driver(signature)));
        own.keySet().forEach(id -> makers.put(id, () -> own.get(id)));
        return new Drivers(makers);
    }

    /** What a contestant starts from, by language id. */
    public static Map<String, String> starterCode(Signature signature) {
        Map<String, String> code = new LinkedHashMap<>();
        BuiltIn.languages().forEach(id -> code.put(id, BuiltIn.of(id).starterCode(signature)));
        return code;
    }

    /** A package's own driver. Its manifest is checked at once. */
    public static Supplier<Driver> read(String language, Yaml manifest, FileSet files) {
        manifest.refuseUnknownKeys(KEYS);
        Driver own = new Driver(
                manifest.get("detect").pattern(),
                manifest.get("entry").text(),
                options(manifest),
                manifest.get("includes_submission").flag(false),
                files,
                List.of(),
                Map.of(),
                List.of());
        if (!manifest.get("runtime").flag(false)) {
            return () -> own;
        }
        if (!BuiltIn.languages().contains(language)) {
            throw manifest.get("runtime").error("is built in only for " + String.join(", ", BuiltIn.languages()));
        }
        return () -> BuiltIn.of(language).withRuntime(own);
    }

    static List<String> options(Yaml manifest) {
        List<String> options = new ArrayList<>(manifest.get("options").texts());
        manifest.get("imports").texts().forEach(name -> options.add("--import=" + name));
        return options;
    }

    @Override
    public @Nullable Driver get(Object language) {
        Supplier<Driver> maker = makers.get(language);
        return maker == null ? null : made.get(language.toString(), maker);
    }

    @Override
    public boolean containsKey(Object language) {
        return makers.containsKey(language);
    }

    @Override
    public Set<String> keySet() {
        return makers.keySet();
    }

    @Override
    public int size() {
        return makers.size();
    }

    @Override
    public Set<Entry<String, Driver>> entrySet() {
        Map<String, Driver> all = new TreeMap<>();
        makers.forEach((language, maker) -> all.put(language, made.get(language, maker)));
        return Collections.unmodifiableMap(all).entrySet();
    }
}
