package dev.krait.judge.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** One request and its response. */
public final class Request {
    private final Context context;
    private final Contests contests;
    private final boolean behindProxy;
    private final Session session;
    private final RequestBody form = new RequestBody();
    private Optional<Account> account = Optional.empty();
    private String error = "";

    public Request(Context context, Contests contests, boolean behindProxy) {
        this.context = context;
        this.contests = contests;
        this.behindProxy = behindProxy;
        this.session = new Session(context);
    }

    public Session session() {
        return session;
    }

    public Context context() {
        return context;
    }

    public String pathAndQuery() {
        String query = context.queryString();
        return context.path() + (query == null ? "" : "?" + query);
    }

    public boolean isApi() {
        return context.path().equals("/api") || context.path().startsWith("/api/");
    }

    public void identify(Optional<Account> caller) {
        account = caller;
    }

    public Optional<Account> caller() {
        return account;
    }

    /** The caller, on a route that requires one. */
    public Account account() {
        return account.orElseThrow();
    }

    /** A proxy adds the address that it saw to the end of the header. The caller may have made up the rest. */
    public String address() {
        List<String> forwarded = Collections.list(context.req().getHeaders("X-Forwarded-For"));
        return behindProxy && !forwarded.isEmpty()
                ? forwarded
                        .get(forwarded.size() - 1)
                        .replaceFirst("(?s)^.*,", "")
                        .strip()
                : context.req().getRemoteAddr();
    }

    public String header(String name) {
        return Objects.requireNonNullElse(context.header(name), "");
    }

    public String path(String name) {
        return context.pathParam(name);
    }

    /** The id of a thing, from the path. */
    public long id(String thing) {
        return number(path(thing)).orElseThrow(() -> Refusal.notFound(thing));
    }

    public static OptionalLong number(String text) {
        return text.matches("[1-9][0-9]{0,14}") ? OptionalLong.of(Long.parseLong(text)) : OptionalLong.empty();
    }

    /** Empty if there is none. */
    public String query(String name) {
        return Objects.requireNonNullElse(context.queryParam(name), "");
    }

    /** The contest in the path, as the caller may see it at this moment. */
    public ContestView contest() {
        return contests.view(account(), path("contest"));
    }

    /** The problem in the path, if the caller may read it. */
    public ContestProblem problem() {
        return contest().problem(path("problem"));
    }

    /** What the caller may see of results. With {@code ?as=contestant}, an admin sees what contestants do. */
    public Audience audience() {
        return query("as").equals("contestant") ? Audience.CONTESTANT : AccessPolicy.audience(account());
    }

    public void readBody(long uploadBytes) {
        form.read(context.req(), uploadBytes);
    }

    public RequestBody form() {
        return form;
    }

    /** Sets the status that the refusal calls for, and keeps its reason for the answer. */
    public void refuse(InputException refusal) {
        fail(
                !(refusal instanceof Refusal known)
                        ? HttpStatus.BAD_REQUEST
                        : switch (known.kind()) {
                            case UNKNOWN_CALLER -> HttpStatus.UNAUTHORIZED;
                            case FORBIDDEN -> HttpStatus.FORBIDDEN;
                            case NOT_FOUND -> HttpStatus.NOT_FOUND;
                            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
                            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
                        },
                String.valueOf(refusal.getMessage()));
    }

    public void fail(HttpStatus status, String reason) {
        context.status(status);
        error = reason;
    }

    /** Empty unless the request has failed. */
    public String error() {
        return error;
    }

    /** To a path on this server. */
    public void redirect(String path) {
        context.status(HttpStatus.SEE_OTHER).header("Location", path);
    }

    /** Ends a form that has succeeded. The next page shows the notice. */
    public void done(String notice, String path) {
        session.setNotice(notice);
        redirect(path);
    }

    /** The browser saves it, and never shows or runs it. */
    public void download(String name, String type, InputStream content) {
        String last = name.substring(name.lastIndexOf('/') + 1);
        context.header(
                        "Content-Disposition",
                        "attachment; filename=\"" + last.replaceAll("[^\\w.-]", "_") + "\"; filename*=UTF-8''"
                                + encoded(last).replace("*", "%2A"))
                .contentType(type)
                .result(content);
    }

    /** Fit for one part of a path, or a value in a query. */
    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
