package dev.krait.judge.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.files.InputException;
import dev.krait.judge.web.http.Cookies;
import dev.krait.judge.web.http.Visit;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.HandlerType;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What every template has: who is looking, at which contest, and what they typed into a form that was refused. */
public final class Page {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private final Visit visit;
    private final Optional<ContestView> contest;
    private final long news;

    private Page(Visit visit, Optional<ContestView> contest) {
        this.visit = visit;
        this.contest = contest;
        this.news = contest.map(visit.store().questions()::news).orElse(0L);
    }

    public static Page of(Visit visit) {
        return new Page(visit, Optional.empty());
    }

    static Page in(Visit visit, ContestView contest) {
        return new Page(visit, Optional.of(contest));
    }

    public void show(String template, Map<String, Object> parameters) {
        Map<String, Object> all = new HashMap<>(parameters);
        all.put("page", this);
        StringOutput html = new StringOutput();
        TEMPLATES.render("web/" + template + ".jte", all, html);
        visit.context()
                .contentType("text/html; charset=utf-8")
                .result(html.toString().getBytes(UTF_8));
    }

    /** Handles a form. If it is refused, its page is shown again, with the reason and with what was typed. */
    static Consumer<Visit> orAgain(Consumer<Visit> action, Consumer<Visit> page) {
        return visit -> {
            try {
                action.accept(visit);
            } catch (InputException e) {
                visit.refuse(e);
                page.accept(visit);
            }
        };
    }

    /** Ends a form that has done its work. */
    static void done(Visit visit, String notice, String path) {
        Cookies.setNotice(visit, notice);
        visit.redirect(path);
    }

    public Optional<Account> account() {
        return visit.caller();
    }

    public boolean isAdmin() {
        return account().filter(Account::admin).isPresent();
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

    public long news() {
        return news;
    }

    public String path() {
        return visit.context().path();
    }

    /** Where a script can fetch this page again. The answer to a form has no such address. */
    public @Nullable String address() {
        return visit.context().method().equals(HandlerType.GET) ? visit.pathAndQuery() : null;
    }

    public String titleOf(ContestProblem problem) {
        return (contest().contest().isPractice() ? "" : problem.label() + ". ")
                + problem.edition().title();
    }

    public int status() {
        return visit.context().statusCode();
    }

    public Instant now() {
        return visit.store().clock().instant();
    }

    public String token() {
        return Cookies.formToken(visit);
    }

    public String takeNotice() {
        return Cookies.takeNotice(visit);
    }

    public String error() {
        return visit.error();
    }

    public String query(String name) {
        return visit.query(name);
    }

    public String typed(String field, String otherwise) {
        return visit.form().has(field) ? visit.form().text(field) : otherwise;
    }

    public String languageName(String id) {
        return visit.site().languageName(id);
    }

    /** This page's address, with one value of its query set. */
    public String with(String name, Object value) {
        Map<String, List<String>> query = new LinkedHashMap<>(visit.context().queryParamMap());
        query.put(name, List.of(value.toString()));
        return path()
                + query.entrySet().stream()
                        .flatMap(pair -> pair.getValue().stream()
                                .map(one -> Visit.encoded(pair.getKey()) + "=" + Visit.encoded(one)))
                        .collect(Collectors.joining("&", "?", ""));
    }
}
