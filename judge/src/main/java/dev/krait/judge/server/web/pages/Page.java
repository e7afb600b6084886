package dev.krait.judge.server.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.web.http.Request;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What every template has: who is looking, at which contest, and what they typed into a form that was refused. */
public final class Page {
    private final Layout layout;
    private final Request request;
    private final Optional<ContestView> contest;
    private final List<Questions.Question> unread;

    Page(Layout layout, Request request, Optional<ContestView> contest) {
        this.layout = layout;
        this.request = request;
        this.contest = contest;
        this.unread = contest.map(layout.questions()::unread).orElse(List.of());
    }

    /** The caller invokes the class that jte generated from its template, so the compiler checks the parameters. */
    public void show(BiConsumer<HtmlTemplateOutput, Page> template) {
        StringOutput html = new StringOutput();
        template.accept(new OwaspHtmlTemplateOutput(html), this);
        request.context()
                .contentType("text/html; charset=utf-8")
                .result(html.toString().getBytes(UTF_8));
    }

    public Optional<Account> account() {
        return request.caller();
    }

    public boolean isAdmin() {
        return account().filter(AccessPolicy::mayAdminister).isPresent();
    }

    public Optional<ContestView> contestIfAny() {
        return contest;
    }

    public ContestView contest() {
        return contest.orElseThrow();
    }

    /** The address of one of the contest's pages. */
    public String at(String rest) {
        return "/contests/" + contest().id() + rest;
    }

    public String at(ContestProblem problem) {
        return at("/problems/" + problem.id() + "/");
    }

    /** The latest first. */
    public List<Questions.Question> unread() {
        return unread;
    }

    public boolean isStaff() {
        return contest.filter(AccessPolicy::isStaff).isPresent();
    }

    /** Where the pages for all submissions and for rejudges are: of this contest, or else of all. */
    public String judging(String rest) {
        return contest.isPresent() ? at("/staff" + rest) : "/admin" + rest;
    }

    /** The page that a form on this one goes back to. */
    public String formPage() {
        return request.formPage().orElseGet(request::pathAndQuery);
    }

    /** The fields that were sent, to be sent again. */
    public Map<String, List<String>> sent() {
        return request.form().fields();
    }

    /** Whether a box is ticked. A box that is not is never sent, so the marker names another field of its form. */
    public boolean ticked(String marker, String field, String value, boolean otherwise) {
        return request.form().has(marker) ? request.form().texts(field).contains(value) : otherwise;
    }

    /** A refused form keeps its stamp, unless the refusal has just told of the other change. */
    public String stamp(String field, Object state) {
        return status() == HttpStatus.CONFLICT.getCode() ? Stamp.of(state) : typed(field, Stamp.of(state));
    }

    public String path() {
        return request.context().path();
    }

    /** Where a script can fetch this page again. The answer to a form has no such address. */
    public @Nullable String address() {
        return request.context().method().equals(HandlerType.GET) ? request.pathAndQuery() : null;
    }

    public String titleOf(ContestProblem problem) {
        return (contest().contest().isPractice() ? "" : problem.label() + ". ")
                + problem.version().title();
    }

    /** Outside a contest, or if the problem has left it, this is just the id. */
    public String titleOf(String problem) {
        return contest.flatMap(view -> view.find(problem)).map(this::titleOf).orElse(problem);
    }

    public int status() {
        return request.context().statusCode();
    }

    public Instant now() {
        return layout.clock().instant();
    }

    public String token() {
        return request.session().csrfToken();
    }

    public String takeNotice() {
        return request.session().takeNotice();
    }

    public String error() {
        return request.error();
    }

    public String query(String name) {
        return request.query(name);
    }

    public String typed(String field, String otherwise) {
        return request.form().has(field) ? request.form().text(field) : otherwise;
    }

    public OfferedLanguages languages() {
        return layout.languages();
    }

    public String languageName(String id) {
        return layout.languages().nameOf(id);
    }

    /** This page's address, with one value of its query set. */
    public String with(String name, Object value) {
        Map<String, List<String>> query = new LinkedHashMap<>(request.context().queryParamMap());
        query.put(name, List.of(value.toString()));
        return path()
                + query.entrySet().stream()
                        .flatMap(pair -> pair.getValue().stream()
                                .map(one -> Request.encoded(pair.getKey()) + "=" + Request.encoded(one)))
                        .collect(Collectors.joining("&", "?", ""));
    }
}
