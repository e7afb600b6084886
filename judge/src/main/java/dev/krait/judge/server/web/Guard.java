package dev.krait.judge.server.web;

import static dev.krait.judge.server.web.http.Access.ADMIN;
import static dev.krait.judge.server.web.http.Access.ANYONE;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.web.http.Access;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.server.web.http.UnsentForms;
import io.javalin.http.HandlerType;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs before every route: identifies the caller, and checks that they may use it. */
record Guard(Authenticator authenticator, UnsentForms unsent) {
    private static final String SIGNED_OUT = "You were signed out; this was not sent.";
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

    /** A body is read only from a caller who may use the route, or else just to keep what was typed. */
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
            request.redirect(post ? keepForSignIn(request) : "/login?next=" + Request.encoded(request.pathAndQuery()));
            return;
        }
        if (route.access() == ADMIN && !AccessPolicy.mayAdminister(request.account())) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This is for admins only.");
        }
        if (route.access() == Access.STAFF && !AccessPolicy.isStaff(request.contest())) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This is for the contest's staff only.");
        }
        if (!post) {
            unsent.restore(request);
        } else if (!readForm(route, request)) {
            return;
        }
        route.handler().accept(request);
    }

    /** Returns false if the form was sent back to its page, as it is from an earlier session. */
    private boolean readForm(Route route, Request request) {
        request.readBody(route.uploadBytes().applyAsLong(request));
        request.context().removeHeader("Connection");
        if (request.isApi() || request.session().hasValidCsrfToken(request.form())) {
            return true;
        }
        if (!isSameOrigin(request) || request.formPage().isEmpty()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This form has expired. Go back, reload the page and try again.");
        }
        // The browser vouches for a sign-in form, which may have been opened before a sign-in in another tab.
        if (route.access() == ANYONE) {
            return true;
        }
        request.redirect(unsent.keep(request, SIGNED_OUT).orElseThrow());
        return false;
    }

    /** Returns where to sign in. */
    private String keepForSignIn(Request request) {
        try {
            if (isSameOrigin(request)) {
                request.readBody(UnsentForms.MAX_FORM_BYTES);
            }
        } catch (InputException e) {
            return "/login?unsent=true";
        }
        return unsent.keep(request, SIGNED_OUT)
                .map(page -> "/login?unsent=true&next=" + Request.encoded(page))
                .orElse("/login");
    }

    /** Whether the browser says that the request is from one of this site's pages. */
    static boolean isSameOrigin(Request request) {
        return request.header("Sec-Fetch-Site").equals("same-origin")
                || request.header("Origin").replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host"));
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

        return site.isEmpty()
                ? request.isApi() && !request.header("Origin").isEmpty() && !isSameOrigin(request)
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
