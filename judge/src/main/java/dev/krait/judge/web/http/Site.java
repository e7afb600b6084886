package dev.krait.judge.web.http;

import dev.krait.judge.contest.Store;
import dev.krait.judge.contest.judging.Importer;
import dev.krait.judge.files.InputException;
import dev.krait.judge.language.Language;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.statement.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the routes work with.
 *
 * @param languages those in which one may submit
 * @param behindProxy the caller's address is the one that the proxy forwards
 */
public record Site(
        Store store,
        List<Language> languages,
        Importer importer,
        Function<Problem, Statement> statements,
        boolean behindProxy) {
    public Language language(String id) {
        return find(id).orElseThrow(() -> new InputException("The language must be one of "
                + languages.stream().map(Language::id).collect(Collectors.joining(", ")) + "."));
    }

    public String languageName(String id) {
        return find(id).map(Language::name).orElse(id);
    }

    private Optional<Language> find(String id) {
        return languages.stream().filter(language -> language.id().equals(id)).findFirst();
    }
}
