package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static dev.krait.judge.server.web.http.Access.ANYONE;

import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JteaccountGenerated;
import gg.jte.generated.precompiled.web.JteloginGenerated;
import gg.jte.generated.precompiled.web.JteregisterGenerated;
import java.util.List;
import java.util.regex.Pattern;

/** Signing in and out, registering, and changing one's password. */
public record AccountPages(Layout layout, Accounts accounts, Authenticator authenticator) {
    /** A path on this server. Browsers take "//" and "/\" for the start of another's address. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[\\w./?&=%+~-]*");

    public List<Route> routes() {
        return List.of(
                ANYONE.get("/login", this::login),
                ANYONE.form("/login", this::signIn, this::login),
                ACCOUNT.post("/logout", this::signOut),
                ANYONE.get("/register", this::registration),
                ANYONE.form("/register", this::register, this::registration),
                ACCOUNT.get("/account", this::account),
                ACCOUNT.form("/account", this::changePassword, this::account));
    }

    private void login(Request request) {
        boolean open = accounts.isRegistrationOpen();
        layout.page(request).show((html, page) -> JteloginGenerated.render(html, null, page, open));
    }

    private void signIn(Request request) {
        RequestBody form = request.form();
        startSession(request, authenticator.check(form.text("username"), form.text("password"), request.address()));
        request.redirect(LOCAL_PATH.matcher(form.text("next")).matches() ? form.text("next") : "/");
    }

    /** The token is always a new one, so one that was planted beforehand is worth nothing. */
    private void startSession(Request request, Account account) {
        request.session().token().ifPresent(authenticator::closeSession);
        request.session().setToken(authenticator.openSession(account));
    }

    private void signOut(Request request) {
        request.session().token().ifPresent(authenticator::closeSession);
        request.session().setToken("");
        request.redirect("/login");
    }

    private void registration(Request request) {
        authenticator.requireRegistrationOpen();
        layout.page(request).show((html, page) -> JteregisterGenerated.render(html, null, page));
    }

    private void register(Request request) {
        RequestBody form = request.form();
        startSession(
                request,
                authenticator.register(
                        form.text("username"), form.text("name"), form.text("password"), request.address()));
        request.redirect("/");
    }

    private void account(Request request) {
        layout.page(request).show((html, page) -> JteaccountGenerated.render(html, null, page));
    }

    private void changePassword(Request request) {
        Account account =
                authenticator.check(request.account().username(), request.form().text("current"), request.address());
        accounts.setPassword(account, request.form().text("password"));
        startSession(request, account);
        request.done("Your password is changed, and you are signed out everywhere else.", "/account");
    }
}
