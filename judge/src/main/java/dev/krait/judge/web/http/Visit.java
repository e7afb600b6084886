package dev.krait.judge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Store;
import dev.krait.judge.files.InputException;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** One request and its answer. */
public final class Visit {
    private static final String KEY = Visit.class.getName();

    private final Site site;
    private final Context context;
    private Optional<Account> account = Optional.empty();
    private Body form = Body.EMPTY;
    private String error = "";

    private Visit(Site site, Context context) {
        this.site = site;
        this.context = context;
    }

    /** The same one each time for a request. */
    public static Visit of(Site site, Context context) {
        return requireNonNull(context.attributeOrCompute(KEY, same -> new Visit(site, context)));
    }

    public Site site() {
        return site;
    }

    public Store store() {
        return site.store();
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

    /** On a route that needs one. */
    public Account account() {
        return account.orElseThrow();
    }

    /** A proxy adds the address that it saw to the end of the header. All before it is the caller's own word. */
    public String address() {
        List<String> forwarded = Collections.list(context.req().getHeaders("X-Forwarded-For"));
        return site.behindProxy() && !forwarded.isEmpty()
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
        return Body.storable(context.pathParam(name));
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
        return Body.storable(Objects.requireNonNullElse(context.queryParam(name), ""));
    }

    /** The one in the path, as the caller may see it at this moment. */
    public ContestView contest() {
        return store().contests().view(account(), path("contest"));
    }

    public void readBody(long mostBytes) {
        form = Body.read(context.req(), mostBytes);
    }

    public Body form() {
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
