package dev.krait.judge.core.driver;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A built-in driver as the files of a package.
 *
 * @param forKrait the language's folder under {@code drivers/}
 * @param included its folder under {@code include/}, for other judges; empty if there is no such form
 * @param before with {@code after}, what a solution must add on other judges, which cannot add anything to its file
 */
public record PortableDriver(String language, FileSet forKrait, FileSet included, String before, String after) {
    public static List<PortableDriver> all(Signature signature) {
        return BuiltIn.languages().stream()
                .map(id -> of(BuiltIn.of(id), signature))
                .toList();
    }

    private static PortableDriver of(BuiltIn builtIn, Signature signature) {
        Driver driver = builtIn.driver(signature);
        Yaml export = builtIn.manifest().get("export");
        String manifest = YamlWriter.write(new TreeMap<>(
                Map.of("detect", "(?m)" + driver.detect().pattern(), "entry", driver.entry(), "runtime", true)));
        String call = Template.fill(
                driver.files().text(driver.entry()).orElseThrow(),
                Map.of("submission", export.get("submission").text("")));
        FileSet included =
                export.isPresent() ? driver.files().filter(name -> !name.equals(driver.entry())) : FileSet.EMPTY;
        for (Map.Entry<String, Yaml> file : export.get("files").entries().entrySet()) {
            included = included.with(FileSet.of(
                    file.getKey(),
                    Template.fill(file.getValue().text(), Map.of("call", call)).getBytes(StandardCharsets.UTF_8)));
        }
        return new PortableDriver(
                builtIn.language(),
                driver.files()
                        .filter(driver.entry()::equals)
                        .with(FileSet.of("driver.yaml", manifest.getBytes(StandardCharsets.UTF_8))),
                included,
                export.get("before").text(""),
                export.get("after").text(""));
    }

    /** A solution as other judges need it. */
    public String complete(String source) {
        return (before.isEmpty() ? "" : before + "\n") + source + (after.isEmpty() ? "" : "\n" + after + "\n");
    }
}
