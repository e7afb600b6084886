package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.driver.Drivers;
import dev.krait.judge.core.driver.PortableDriver;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Project;
import dev.krait.judge.core.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Writes a signature's drivers into the package: for Krait in {@code drivers/}, and for other judges in {@code include/}. */
record DefinedDrivers(Judge judge, Problem problem, Signature signature, Bundle bundle, Notes notes) {
    /** The example submissions, and the solution, must be in the bundle already. */
    void add() {
        Map<String, String> starterCode = Drivers.starterCode(signature);
        List<String> without = new ArrayList<>();
        for (PortableDriver driver : PortableDriver.all(signature)) {
            Optional<Language> language = judge.languages().find(driver.language());
            if (language.isEmpty() || bundle.has("drivers/" + driver.language())) {
                continue;
            }
            bundle.put("drivers/" + driver.language(), driver.forKrait());
            if (driver.included().names().isEmpty()
                    || hasOwnFiles(driver)
                    || !completeExamples(driver, language.get())) {
                without.add(language.get().name());
                continue;
            }
            bundle.put("include/" + driver.language(), driver.included());
            String template = "attachments/" + driver.language() + "/solution."
                    + language.get().extensions().get(0);
            if (!bundle.has("attachments/" + driver.language())) {
                bundle.put(template, driver.complete(Objects.requireNonNull(starterCode.get(driver.language()))));
            }
            if (!driver.before().isEmpty()) {
                notes.caveat("on other judges a solution in " + language.get().name() + " needs the lines that "
                        + template + " has around its class");
            }
        }
        notes.change(
                "drivers/, include/ and attachments/: the signature's drivers, for Krait and for other judges, and its starter code");
        notes.caveat("other judges get no driver for " + String.join(", ", without)
                + ", so they take only whole programs there");
    }

    private boolean hasOwnFiles(PortableDriver driver) {
        return !problem.rules().includedFor(driver.language()).names().isEmpty();
    }

    /** False, with nothing changed, if one of them is a whole program, which an included driver would displace. */
    private boolean completeExamples(PortableDriver driver, Language language) {
        Map<String, String> classes = new TreeMap<>();
        for (String name : bundle.namesAt("submissions").stream()
                .filter(language::isSource)
                .toList()) {
            String source = Text.decode(bundle.get(name).orElseThrow().bytes());
            Outline outline = Outline.of(language, source);
            if (Outline.areWholeProgram(List.of(outline))) {
                return false;
            }
            if (Project.holdsClass(outline, problem.rules())) {
                classes.put(
                        name,
                        Objects.requireNonNull(problem.rules().drivers().get(language.id()))
                                .edit(source, outline.code()));
            }
        }
        classes.forEach((name, source) -> bundle.put(name, driver.complete(source)));
        return true;
    }
}
