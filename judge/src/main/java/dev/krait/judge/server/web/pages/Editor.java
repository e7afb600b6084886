package dev.krait.judge.server.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.statement.Statement;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** What goes into the form on a problem's page, and what comes out of it. */
public record Editor(Statements statements, OfferedLanguages languages, Submissions submissions) {
    /** What the editor holds at first. The name is that of an earlier file, or empty. */
    public record Source(String language, String name, String code) {
        static Source of(String language, FileSet files) {
            String name = files.names().get(0);
            return new Source(language, name, Text.read(files.bytes(name).orElseThrow()));
        }
    }

    /** The language's own starter code, or else that of the language that it is a variant of. */
    public static Optional<Statement.Template> template(Statement statement, Language language) {
        return Stream.of(language.id(), language.base())
                .map(statement.templates()::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** An earlier submission if one is asked for, or else the template of the language that was used last. */
    Source initial(Request request, ContestProblem problem, Statement statement) {
        OptionalLong from = Request.number(request.query("from"));
        if (from.isPresent()) {
            Submissions.InContest earlier = submissions.get(request.account(), from.getAsLong());
            return Source.of(earlier.submission().language(), submissions.files(earlier));
        }
        List<Language> allowed = languages.forProblem(problem.version());
        return Stream.concat(submissions.lastLanguage(request.account()).stream(), Stream.of("cpp"))
                .flatMap(id -> allowed.stream().filter(language -> language.id().equals(id)))
                .findFirst()
                .or(() -> allowed.stream().findFirst())
                .map(language -> new Source(
                        language.id(),
                        "",
                        template(statement, language)
                                .map(Statement.Template::text)
                                .orElse("")))
                .orElse(new Source("", "", ""));
    }

    /** Uploaded files replace what is in the editor. */
    Submitter.NewSubmission sent(RequestBody form, ContestProblem problem) {
        List<SourceFiles.Upload> uploads = form.uploads("files");
        if (uploads.isEmpty() && !problem.version().takesOutputs()) {
            String code = form.lines("code");
            uploads = List.of(
                    new SourceFiles.Upload(pastedName(form, problem), (code.isBlank() ? "" : code).getBytes(UTF_8)));
        }
        return new Submitter.NewSubmission(problem.id(), form.text("language"), true, Optional.empty(), uploads);
    }

    /** The name of the file that was edited, or of the template: the problem's own files may depend on it. */
    private String pastedName(RequestBody form, ContestProblem problem) {
        Language language = languages.require(form.text("language"));
        if (language.isSource(form.text("name"))) {
            return form.text("name");
        }
        return template(statements.get(problem.version()), language)
                .map(Statement.Template::fileName)
                .orElseGet(() ->
                        "solution." + language.extensions().stream().findFirst().orElse("txt"));
    }
}
