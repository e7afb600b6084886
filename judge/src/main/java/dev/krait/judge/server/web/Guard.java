package dev.krait.judge.server.web;

import static dev.krait.judge.server.web.http.Access.ADMIN;
import static dev.krait.judge.server.web.http.Access.ANYONE;

import dev.krait.judge.core.files.Text;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import io.javalin.http.HandlerType;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs before every route: identifies the caller, and checks that they may use it. */
record Guard(Authenticator authenticator) {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
                    + "connect-src 'self'; frame-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    private static final Pattern BASIC = Pattern.compile("(?i)Basic +(\\S+) *");

    /** For every answer, errors included. */
    static void setHeaders(Request request) {
        request.context()
                .header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        // Jetty drops a connection whose body was left unread, so the client must not reuse it.
        if (request.context().req().getContentLengthLong() > 0
                || !request.header("Transfer-Encoding").isEmpty()) {
            request.context().header("Connection", "close");
        }
    }

    /** A body is read only from a caller who may use the route. */
    void handle(Route route, Request request) {
        boolean post = route.method().equals(HandlerType.POST);
        // A browser that was once given an API password sends it with any site's form.
        if (post && isCrossSite(request)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This request came from another site.");
        }
        identify(request);
        if (route.access() != ANYONE && request.caller().isEmpty()) {
            if (request.isApi()) {
                throw new Refusal(
                        Refusal.Kind.UNKNOWN_CALLER, "A username and password are needed, by Basic authentication.");
            }
            request.redirect(post ? "/login" : "/login?next=" + Request.encoded(request.pathAndQuery()));
            return;
        }
        if (route.access() == ADMIN && !AccessPolicy.mayAdminister(request.account())) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This is for admins only.");
        }
        if (post) {
            request.readBody(route.uploadBytes().applyAsLong(request));
            request.context().removeHeader("Connection");
            if (!request.isApi() && !request.session().hasValidCsrfToken(request.form())) {
                throw new Refusal(
                        Refusal.Kind.FORBIDDEN, "This form has expired. Go back, reload the page and try again.");
            }
        }
        route.handler().accept(request);
    }

    private void identify(Request request) {
        if (!request.context().path().startsWith(StaticFiles.PREFIX)) {
            request.identify(
                    request.isApi() ? basic(request) : request.session().token().flatMap(authenticator::inSession));
        }
    }

    /** Browsers send Sec-Fetch-Site only over TLS and on loopback, and Origin everywhere. */
    private static boolean isCrossSite(Request request) {
        String site = request.header("Sec-Fetch-Site");
        String origin = request.header("Origin");
        return site.isEmpty()
                ? request.isApi()
                        && !origin.isEmpty()
                        && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host"))
                : !site.equals("same-origin") && !site.equals("none");
    }

    /** Clients differ on the encoding: curl sends UTF-8, and Python's requests Latin-1. */
    private Optional<Account> basic(Request request) {
        Matcher header = BASIC.matcher(request.header("Authorization"));
        try {
            String[] halves = header.matches()
                    ? Text.decode(Base64.getDecoder().decode(header.group(1))).split(":", 2)
                    : new String[0];
            return halves.length < 2
                    ? Optional.empty()
                    : Optional.of(authenticator.check(halves[0], halves[1], request.address()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
