package dev.krait.judge.web.pages;

import dev.krait.judge.contest.Account;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Body;
import dev.krait.judge.web.http.Cookies;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Signing in and out, registering, and changing one's password. */
public final class AccountPages {
    /** A path on this server. Browsers take "//" and "/\" for the start of another's address. */
    private static final Pattern OWN_PATH = Pattern.compile("/(?!/)[\\w./?&=%+~-]*");

    private AccountPages() {}

    public static List<Route> routes() {
        return List.of(
                Route.get("/login", Access.ANYONE, AccountPages::login),
                Route.post("/login", Access.ANYONE, Page.orAgain(AccountPages::signIn, AccountPages::login)),
                Route.post("/logout", Access.ACCOUNT, AccountPages::signOut),
                Route.get("/register", Access.ANYONE, AccountPages::registration),
                Route.post(
                        "/register", Access.ANYONE, Page.orAgain(AccountPages::register, AccountPages::registration)),
                Route.get("/account", Access.ACCOUNT, AccountPages::account),
                Route.post(
                        "/account", Access.ACCOUNT, Page.orAgain(AccountPages::changePassword, AccountPages::account)));
    }

    private static void login(Visit visit) {
        Page.of(visit)
                .show(
                        "login",
                        Map.of("registrationOpen", visit.store().accounts().isRegistrationOpen()));
    }

    private static void signIn(Visit visit) {
        Body form = visit.form();
        enter(visit, visit.store().gate().check(form.text("username"), form.text("password"), visit.address()));
        visit.redirect(OWN_PATH.matcher(form.text("next")).matches() ? form.text("next") : "/");
    }

    /** The token is always a new one, so one that was planted beforehand is worth nothing. */
    private static void enter(Visit visit, Account account) {
        Cookies.session(visit).ifPresent(visit.store().gate()::closeSession);
        Cookies.setSession(visit, visit.store().gate().openSession(account));
    }

    private static void signOut(Visit visit) {
        Cookies.session(visit).ifPresent(visit.store().gate()::closeSession);
        Cookies.setSession(visit, "");
        visit.redirect("/login");
    }

    private static void registration(Visit visit) {
        visit.store().gate().requireRegistrationOpen();
        Page.of(visit).show("register", Map.of());
    }

    private static void register(Visit visit) {
        Body form = visit.form();
        enter(
                visit,
                visit.store()
                        .gate()
                        .register(form.text("username"), form.text("name"), form.text("password"), visit.address()));
        visit.redirect("/");
    }

    private static void account(Visit visit) {
        Page.of(visit).show("account", Map.of());
    }

    private static void changePassword(Visit visit) {
        Account account = visit.store()
                .gate()
                .check(visit.account().username(), visit.form().text("current"), visit.address());
        visit.store().accounts().setPassword(account, visit.form().text("password"));
        enter(visit, account);
        Page.done(visit, "Your password is changed, and you are signed out everywhere else.", "/account");
    }
}
