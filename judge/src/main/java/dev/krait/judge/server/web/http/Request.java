package dev.krait.judge.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.AuditLog;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** One request and its response. */
public final class Request {
    /** The field in which each of the site's own forms names the page that it is on. */
    public static final String PAGE_FIELD = "from_page";

    /** A path on this server. Browsers take "//" and "/\" for the start of another's address. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[\\w./?&=%+~*-]*");

    private static final int LONGEST_NOTICE = 600;

    private final Context context;
    private final Contests contests;
    private final AuditLog log;
    private final boolean behindProxy;
    private final Session session;
    private final RequestBody form = new RequestBody();
    private Optional<Account> account = Optional.empty();
    private String error = "";

    public Request(Context context, Contests contests, AuditLog log, boolean behindProxy) {
        this.log = log;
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

    /** What the caller may see of results. With {@code ?as=contestant}, staff see what contestants do. */
    public Audience audience(ContestView view) {
        return query("as").equals("contestant") ? Audience.CONTESTANT : AccessPolicy.audience(view);
    }

    /** Empty for an address that could lead to another site. */
    public static Optional<String> local(String address) {
        return Optional.of(address).filter(LOCAL_PATH.asMatchPredicate());
    }

    /** The page whose form was sent. A script names none, and is shown no previews and asked no questions. */
    public Optional<String> formPage() {
        return local(form.text(PAGE_FIELD));
    }

    /** Returns if there are no consequences, or if these have been confirmed. */
    public void confirm(List<String> consequences) {
        Confirmation question = new Confirmation(consequences);
        if (!consequences.isEmpty()
                && formPage().isPresent()
                && !form.text(Confirmation.FIELD).equals(question.stamp())) {
            throw question;
        }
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
                            case CONFLICT -> HttpStatus.CONFLICT;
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
        session.setNotice(Words.start(notice, LONGEST_NOTICE));
        redirect(path);
    }

    /** Notes in the log that the caller has changed something. */
    public void log(String change) {
        log.add(account(), change);
    }

    /** As {@link #done}, for a change that also goes into the log. */
    public void changed(String change, String path) {
        log(change);
        done(change, path);
    }

    /** The browser saves it, and never shows or runs it. */
    public void download(String name, String type, InputStream content) {
        attach(name, type).result(content);
    }

    /** Writes a download. */
    public interface Writing {
        void to(OutputStream output) throws IOException;
    }

    /** For a zip that may be too large for memory. */
    public void downloadZip(String name, Writing writing) {
        try {
            writing.to(attach(name, "application/zip").res().getOutputStream());
        } catch (IOException e) {
            throw new InputException("The download was broken off.");
        }
    }

    private Context attach(String name, String type) {
        String last = name.substring(name.lastIndexOf('/') + 1);
        return context.header(
                        "Content-Disposition",
                        "attachment; filename=\"" + last.replaceAll("[^\\w.-]", "_") + "\"; filename*=UTF-8''"
                                + encoded(last).replace("*", "%2A"))
                .contentType(type);
    }

    /** Fit for one part of a path, or a value in a query. */
    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
