package dev.krait.judge.core.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder of resources for one language. docs/functions.md explains the keys of its manifest. */
record BuiltIn(String language, Yaml manifest) {
    static List<String> languages() {
        return text("languages.txt").lines().toList();
    }

    static BuiltIn of(String language) {
        String name = language + "/driver.yaml";
        return new BuiltIn(language, Yaml.parse(name, text(name)));
    }

    private static String text(String resource) {
        return new String(Resources.read(BuiltIn.class, resource), UTF_8);
    }

    String starterCode(Signature signature) {
        return Template.fill(manifest.get("starter").text(), TemplateValues.of(signature, manifest));
    }

    Driver driver(Signature signature) {
        Map<String, Object> values = TemplateValues.of(signature, manifest);
        String entry = manifest.get("entry").text();
        String call = Template.fill(manifest.get("call").text(), values);
        String required = Template.fill(manifest.get("requires").text(), values);
        return withRuntime(new Driver(
                pattern(manifest.get("detect"), values),
                entry,
                List.of(),
                false,
                FileSet.of(entry, call.getBytes(UTF_8)),
                List.of(required.strip().split(" ")),
                Map.of(),
                List.of()));
    }

    /** The driver's own files replace those of the runtime. */
    Driver withRuntime(Driver own) {
        FileSet runtime = FileSet.EMPTY;
        for (String name : manifest.get("runtime").texts()) {
            runtime = runtime.with(FileSet.of(name, Resources.read(BuiltIn.class, language + "/" + name)));
        }
        Map<String, Pattern> unlessDefined = new HashMap<>();
        manifest.get("unless_defined").entries().forEach((file, pattern) -> unlessDefined.put(file, pattern.pattern()));
        return new Driver(
                own.detect(),
                own.entry(),
                Stream.concat(Drivers.options(manifest).stream(), own.options().stream())
                        .toList(),
                own.includesSubmission() || manifest.get("includes_submission").flag(false),
                runtime.with(own.files()),
                own.required(),
                unlessDefined,
                edits());
    }

    private List<Driver.Edit> edits() {
        List<Driver.Edit> edits = new ArrayList<>();
        for (Yaml edit : manifest.get("edits").items()) {
            for (Yaml each : edit.get("for").isPresent() ? edit.get("for").items() : List.of(Yaml.NOTHING)) {
                Map<String, String> values = new HashMap<>();
                each.entries().forEach((key, value) -> values.put(key, value.text()));
                edits.add(new Driver.Edit(
                        pattern(edit.get("if"), values),
                        pattern(edit.get("replace"), values),
                        Template.fill(edit.get("with").text(""), values)));
            }
        }
        return edits;
    }

    private static Pattern pattern(Yaml template, Map<String, ?> values) {
        return Pattern.compile(Template.fill(template.text(""), values), Pattern.MULTILINE);
    }
}
