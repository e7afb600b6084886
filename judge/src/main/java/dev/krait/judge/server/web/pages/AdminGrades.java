package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.gradebook.Gradebook;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.contests.Allowances;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.standings.Exports;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.standings.Standings;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtegradebookGenerated;
import gg.jte.generated.precompiled.web.admin.JtegradesGenerated;
import gg.jte.generated.precompiled.web.admin.JtestudentGenerated;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The admin's pages for a contest's results: exporting them, and in homework, each student's extension and adjustments. */
public record AdminGrades(
        Layout layout,
        Accounts accounts,
        Allowances allowances,
        Submissions submissions,
        Scoreboards scoreboards,
        Receipts receipts) {
    private static final String CONTEST = "/admin/contests/{contest}";
    private static final String STUDENT = CONTEST + "/students/{account}";
    private static final double MAX_POINTS = 1e6;

    public List<Route> routes() {
        return List.of(
                ADMIN.get(CONTEST + "/grades", this::grades),
                ADMIN.get(CONTEST + "/results.csv", this::csv),
                ADMIN.get(CONTEST + "/sources.zip", this::sources),
                ADMIN.form(CONTEST + "/gradebook", this::fillGradebook, this::grades)
                        .withUploads(request -> Gradebook.MOST_BYTES),
                ADMIN.get(STUDENT, this::student),
                ADMIN.form(STUDENT, this::grant, this::student));
    }

    private Exports exports(Request request, String group) {
        ContestView view = request.contest();
        return new Exports(view, scoreboards.of(view, Audience.JUDGES, group).rows());
    }

    private void grades(Request request) {
        Exports all = exports(request, request.query("group"));
        Directory directory = accounts.directory();
        List<Standings.Row> rows = all.rows();
        if (!request.query("find").isBlank()) {
            Set<Account> found = Set.copyOf(directory.search(request.query("find")));
            rows = rows.stream().filter(row -> found.contains(row.team())).toList();
        }
        Paging paging = Paging.of(request, rows.size());
        List<Standings.Row> shown = paging.slice(rows);
        layout.page(request, all.view())
                .show((html, page) -> JtegradesGenerated.render(html, null, page, shown, paging, directory));
    }

    private void csv(Request request) {
        byte[] csv = exports(request, request.query("group")).csv();
        request.download(
                request.path("contest") + "-results.csv", "text/csv; charset=utf-8", new ByteArrayInputStream(csv));
    }

    private void sources(Request request) {
        Exports exports = exports(request, request.query("group"));
        request.downloadZip(exports.view().id() + "-sources.zip", output -> exports.writeSources(submissions, output));
    }

    private void fillGradebook(Request request) {
        SourceFiles.Upload upload = request.form().uploads("gradebook").stream()
                .findFirst()
                .orElseThrow(() -> new InputException("Choose the gradebook that you exported from your course."));
        String name = SourceFiles.lastPart(upload.name());
        Optional<String> column =
                Optional.of(request.form().text("column").strip()).filter(typed -> !typed.isEmpty());
        Exports exports = exports(request, request.form().text("group"));
        Gradebook.Filled filled;
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.newFolder().resolve(name);
            Folders.write(file, upload.bytes());
            try {
                filled = exports.fill(Gradebook.read(file, column, "type as the column"));
            } catch (InputException e) {
                throw new InputException(String.valueOf(e.getMessage()).replace(file.toString(), name));
            }
        }
        receipts.show(
                request,
                Optional.of(new Receipts.Download(name, filled.bytes())),
                (later, address) -> layout.page(later, exports.view())
                        .show((html, page) -> JtegradebookGenerated.render(html, null, page, filled, address)));
    }

    private static ContestView homework(Request request) {
        return Optional.of(request.contest())
                .filter(view -> view.contest().homework().isPresent())
                .orElseThrow(() -> Refusal.notFound("homework"));
    }

    private void student(Request request) {
        ContestView view = homework(request);
        Account student = accounts.directory().account(request.id("account"));
        List<StoredSubmission> own = submissions.by(view, student);
        Standings.Row row = scoreboards.rowOf(view, student, own);
        Allowances.Granted granted = allowances.to(view.contest(), student);
        layout.page(request, view)
                .show((html, page) -> JtestudentGenerated.render(html, null, page, row, granted, own));
    }

    /** An adjustment on a problem that has left the contest is not in the form, and stays. */
    private void grant(Request request) {
        ContestView view = homework(request);
        Account student = accounts.directory().account(request.id("account"));
        RequestBody form = request.form();
        List<Allowances.Adjustment> adjustments =
                new ArrayList<>(allowances.to(view.contest(), student).adjustments());
        for (ContestProblem problem : view.problems()) {
            String id = problem.id();
            double points = form.number("points-" + id, -MAX_POINTS, MAX_POINTS, "The adjustment on " + id);
            adjustments.removeIf(earlier -> earlier.problem().equals(id));
            if (points != 0 || !form.text("comment-" + id).isBlank()) {
                adjustments.add(new Allowances.Adjustment(student.id(), id, points, form.text("comment-" + id)));
            }
        }
        Allowances.Granted granted = new Allowances.Granted(TypedTimes.read(form, "due", "The extension"), adjustments);
        allowances.grant(view.id(), student, granted, form.text("stamp"));
        request.changed(
                student.username() + " in " + view.id() + ": " + granted.describe() + ".",
                request.context().path());
    }
}
