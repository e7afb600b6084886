package dev.krait.judge.web.http;

import dev.krait.judge.contest.Shelf;
import dev.krait.judge.contest.Store;
import dev.krait.judge.contest.judging.Importer;
import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.statement.Statement;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/**
 * What the routes work with.
 *
 * @param languages of those that are known, the ones in which one may submit
 * @param behindProxy the caller's address is the one that the proxy forwards
 */
public record Site(
        Store store,
        Languages known,
        List<Language> languages,
        Importer importer,
        BiFunction<Problem, Consumer<String>, Statement> statements,
        boolean behindProxy) {
    public Language language(String id) {
        return languages.stream()
                .filter(language -> language.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        known.find(id)
                                        .map(other -> other.name() + " is not installed here. ")
                                        .orElse("") + "The language must be one of "
                                + languages.stream().map(Language::id).collect(Collectors.joining(", ")) + "."));
    }

    public String languageName(String id) {
        return known.find(id).map(Language::name).orElse(id);
    }

    /** What is wrong with it goes to the log. */
    public Statement statement(Shelf.Copy copy) {
        return statement(copy, warning -> LoggerFactory.getLogger(Site.class).warn("{}", Excerpts.line(warning)));
    }

    public Statement statement(Shelf.Copy copy, Consumer<String> warnings) {
        return copy.statement(problem -> statements.apply(
                problem,
                warning -> warnings.accept(
                        warning.replace(Folders.real(problem.folder()).toString(), problem.name()))));
    }
}
