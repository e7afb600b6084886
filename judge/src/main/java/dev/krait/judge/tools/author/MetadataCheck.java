package dev.krait.judge.tools.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Metadata;
import dev.krait.judge.core.format.StatementName;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** Checks problem.yaml against the format. The limits and the type are checked when the problem is read. */
final class MetadataCheck {
    private static final Set<String> CREDITS =
            Set.of("authors", "contributors", "testers", "translators", "packagers", "acknowledgements");
    private static final List<String> LICENSES =
            List.of("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission");

    private final Path folder;
    private final Findings findings;
    private final Metadata metadata;
    private final boolean legacy;

    MetadataCheck(Path folder, Metadata metadata, Findings findings) {
        this.folder = folder;
        this.findings = findings;
        Folders.requireFile(folder.resolve("problem.yaml"));
        this.metadata = metadata;
        this.legacy = metadata.version() == Version.LEGACY;
    }

    void run() {
        if (!legacy) {
            findings.guard(this::checkIdentity);
            findings.guard(this::checkDetails);
        }
        findings.guard(this::checkRights);
        findings.guard(this::checkStatements);
    }

    private void checkIdentity() {
        Yaml uuid = metadata.get("uuid");
        if (!uuid.text().matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
            throw uuid.error("must be a UUID, such as "
                    + UUID.nameUUIDFromBytes(uuid.text().getBytes(UTF_8)));
        }
    }

    private void checkDetails() {
        if (metadata.get("credits").isMap()) {
            metadata.get("credits").unknownKeys(CREDITS).forEach(findings::error);
        }
        metadata.get("source").items().stream().filter(Yaml::isMap).forEach(source -> {
            source.refuseUnknownKeys(Set.of("name", "url"));
            source.get("name").text();
        });
        metadata.get("keywords").texts();

        Yaml embargo = metadata.get("embargo_until");
        if (embargo.isPresent() && !embargo.text().matches("\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\dZ)?")) {
            throw embargo.error("must be YYYY-MM-DD or YYYY-MM-DDThh:mm:ssZ");
        }
        Yaml limits = metadata.get("limits");

        double steps = limits.get("time_limit").number(0, ProblemLimits.MOST_SECONDS, 0)
                / limits.get("time_resolution").number(0.001, ProblemLimits.MOST_SECONDS, 1);
        if (Math.abs(steps - Math.rint(steps)) > 1e-6) {
            findings.warning(
                    limits.get("time_limit")
                            .describe(
                                    "is not a multiple of time_resolution, which is 1 unless given; other judges may refuse it"));
        }
    }

    private void checkRights() {
        Yaml license = metadata.get("license");
        String name = license.text("unknown");
        if (!LICENSES.contains(name)) {
            throw license.error("must be one of: " + String.join(", ", LICENSES));
        }
        Yaml owner = metadata.get("rights_owner");
        Yaml credits = metadata.get("credits");
        boolean owned = owner.or(credits.isMap() ? credits.get("authors") : credits)
                .or(metadata.get("author"))
                .or(metadata.get("source"))
                .isPresent();
        if (name.equals("public domain") ? owner.isPresent() : !name.equals("unknown") && !owned) {
            throw owner.error(
                    owner.isPresent()
                            ? "must not be given for the public domain"
                            : "is needed with this license, unless there are authors or a source");
        }
    }

    private void checkStatements() {
        Path place = folder.resolve(
                legacy && !Files.exists(folder.resolve("statement")) ? "problem_statement" : "statement");
        Set<String> written = new TreeSet<>();
        for (Path file : Folders.list(place)) {
            StatementName.of(Folders.name(file))
                    .filter(name ->
                            name.standard() && (legacy || name.language().isPresent()))
                    .ifPresent(name -> written.add(name.language().orElse("en")));
        }
        if (written.isEmpty()) {
            findings.error(place + ": holds no statement, such as problem.en.md");
        }
        Yaml name = metadata.get("name");
        if (!legacy && !name.isPresent()) {
            throw name.error("is missing");
        }
        Set<String> named = name.isMap() ? new TreeSet<>(name.entries().keySet()) : Set.of("en");
        if (!legacy && !written.isEmpty() && !named.equals(written)) {
            throw name.error("is given in " + String.join(", ", named) + ", but the statements are in "
                    + String.join(", ", written));
        }
    }
}
