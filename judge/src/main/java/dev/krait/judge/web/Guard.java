package dev.krait.judge.web;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.files.Text;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Cookies;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import io.javalin.http.HandlerType;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands before every route: finds out who is asking, and whether they may. */
final class Guard {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
                    + "connect-src 'self'; frame-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    private static final Pattern BASIC = Pattern.compile("(?i)Basic +(\\S+) *");

    private Guard() {}

    /** For every answer, errors included. */
    static void setHeaders(Visit visit) {
        visit.context()
                .header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        // Jetty drops a connection whose body was left unread. Unless told so, a client would send its next request on
        // it.
        if (visit.context().req().getContentLengthLong() > 0
                || !visit.header("Transfer-Encoding").isEmpty()) {
            visit.context().header("Connection", "close");
        }
    }

    /** A body is read only from a caller who may use the route. */
    static void pass(Route route, Visit visit) {
        boolean post = route.method().equals(HandlerType.POST);
        // A browser that was once given an API password sends it with any site's form.
        if (post && isForeign(visit)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This request came from another site.");
        }
        identify(visit);
        if (route.access() != Access.ANYONE && visit.caller().isEmpty()) {
            if (visit.isApi()) {
                throw new Refusal(
                        Refusal.Kind.UNKNOWN_CALLER, "A username and password are needed, by Basic authentication.");
            }
            visit.redirect(post ? "/login" : "/login?next=" + Visit.encoded(visit.pathAndQuery()));
            return;
        }
        if (route.access() == Access.ADMIN && !visit.account().admin()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This is for admins only.");
        }
        if (post) {
            visit.readBody(route.mostBytes().applyAsLong(visit));
            visit.context().removeHeader("Connection");
            if (!visit.isApi() && !Cookies.formIsOurs(visit)) {
                throw new Refusal(
                        Refusal.Kind.FORBIDDEN, "This form has expired. Go back, reload the page and try again.");
            }
        }
        route.handler().accept(visit);
    }

    private static void identify(Visit visit) {
        if (!visit.context().path().startsWith(StaticFiles.PREFIX)) {
            visit.identify(
                    visit.isApi()
                            ? basic(visit)
                            : Cookies.session(visit).flatMap(visit.store().gate()::inSession));
        }
    }

    /** Browsers send Sec-Fetch-Site only over TLS and on loopback, and Origin everywhere. */
    private static boolean isForeign(Visit visit) {
        String site = visit.header("Sec-Fetch-Site");
        String origin = visit.header("Origin");
        return site.isEmpty()
                ? visit.isApi()
                        && !origin.isEmpty()
                        && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(visit.header("Host"))
                : !site.equals("same-origin") && !site.equals("none");
    }

    /** Clients differ on the encoding: curl sends UTF-8, and Python's requests Latin-1. */
    private static Optional<Account> basic(Visit visit) {
        Matcher header = BASIC.matcher(visit.header("Authorization"));
        try {
            String[] halves = header.matches()
                    ? Text.decode(Base64.getDecoder().decode(header.group(1))).split(":", 2)
                    : new String[0];
            return halves.length < 2
                    ? Optional.empty()
                    : Optional.of(visit.store().gate().check(halves[0], halves[1], visit.address()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
