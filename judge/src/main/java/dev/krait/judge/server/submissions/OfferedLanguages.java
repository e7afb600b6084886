package dev.krait.judge.server.submissions;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.server.problems.ProblemVersion;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** The languages that Krait knows, and those of them in which this server takes submissions. */
public record OfferedLanguages(Languages known, List<Language> offered) {
    public Language require(String id) {
        return known.find(id)
                .filter(language -> offered.contains(language) || id.equals(SubmissionRules.OUTPUTS))
                .orElseThrow(() -> new InputException(
                        known.find(id)
                                        .map(other -> other.name() + " is not installed here. ")
                                        .orElse("") + "The language must be one of "
                                + offered.stream().map(Language::id).collect(Collectors.joining(", ")) + "."));
    }

    public String nameOf(String id) {
        return known.find(id).map(Language::name).orElse(id);
    }

    public List<Language> forProblem(ProblemVersion version) {
        return version.takesOutputs()
                ? List.of(require(SubmissionRules.OUTPUTS))
                : offered.stream().filter(version::allows).toList();
    }

    public String namesOf(Collection<String> ids) {
        return ids.stream().map(this::nameOf).collect(Collectors.joining(", "));
    }
}
