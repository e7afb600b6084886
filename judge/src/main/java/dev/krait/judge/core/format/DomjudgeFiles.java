package dev.krait.judge.core.format;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What DOMjudge keeps beside a package: {@code domjudge-problem.ini} and {@code .timelimit}. */
final class DomjudgeFiles {
    private static final Pattern SETTING = Pattern.compile("([\\w-]+)\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|([^;]*)).*");

    /** Most describe a contest or a web page, and do not affect judging. */
    private static final Set<String> KEYS = Set.of(
            "name",
            "timelimit",
            "special_run",
            "special_compare",
            "special_compare_args",
            "probid",
            "externalid",
            "short-name",
            "cid",
            "allow_submit",
            "allow_judge",
            "points",
            "color");

    private final Path folder;
    private final Map<String, Yaml> settings = new LinkedHashMap<>();
    private final List<String> faults = new ArrayList<>();

    DomjudgeFiles(Path folder) {
        this.folder = folder;
        Path file = folder.resolve("domjudge-problem.ini");
        List<String> lines = Files.exists(file)
                ? Text.decode(Folders.read(file, 64 * Quantities.KIB))
                        .lines()
                        .map(String::strip)
                        .toList()
                : List.of();
        for (int i = 0; i < lines.size(); i++) {
            Matcher setting = SETTING.matcher(lines.get(i));
            if (setting.matches()) {
                String key = setting.group(1);
                settings.put(
                        key,
                        Yaml.value(
                                file, i + 1, key, setting.replaceFirst("$2$3$4").strip()));
            } else if (!lines.get(i).matches("(?:[;#\\[].*)?")) {
                faults.add(file + ":" + (i + 1) + ": is not of the form key = value");
            }
        }
    }

    private Optional<Yaml> get(String key) {
        return Optional.ofNullable(settings.get(key)).flatMap(Yaml::optional);
    }

    /** Refuses what names a program that only some DOMjudge server has. */
    void check(Validation validation, Diagnostics diagnostics) {
        faults.forEach(diagnostics::fault);
        settings.forEach((key, place) -> {
            if (!KEYS.contains(key)) {
                diagnostics.fault(place.describe("is not a known key"));
            }
        });
        refuseServerProgram("compare", !validation.programs().isEmpty());
        refuseServerProgram("run", validation.interactive());
    }

    /** The program that DOMjudge uses by default is named after its role. */
    private void refuseServerProgram(String role, boolean inPackage) {
        Yaml place = settings.getOrDefault("special_" + role, Yaml.NOTHING);
        if (!inPackage && !place.text(role).equals(role)) {
            throw place.error("names " + place.text() + ", a program of a DOMjudge server that is not in the package");
        }
    }

    Optional<Yaml> timeLimit() {
        return Yaml.read(folder.resolve(".timelimit")).optional().or(() -> get("timelimit"));
    }

    Optional<Yaml> validatorArguments() {
        return get("special_compare_args");
    }

    Optional<String> title() {
        return get("name").map(Yaml::text);
    }
}
