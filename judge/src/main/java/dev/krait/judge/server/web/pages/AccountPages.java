package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static dev.krait.judge.server.web.http.Access.ANYONE;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.accounts.Groups;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.JteaccountGenerated;
import gg.jte.generated.precompiled.web.JtejoinGenerated;
import gg.jte.generated.precompiled.web.JteloginGenerated;
import gg.jte.generated.precompiled.web.JteregisterGenerated;
import java.util.List;

/** Signing in and out, registering, joining a group, and changing one's password. */
public record AccountPages(Layout layout, Accounts accounts, Groups groups, Authenticator authenticator) {
    public List<Route> routes() {
        return List.of(
                ANYONE.get("/login", this::login),
                ANYONE.form("/login", this::signIn, this::login),
                ACCOUNT.post("/logout", this::signOut),
                ANYONE.get("/register", this::registration),
                ANYONE.form("/register", this::register, this::registration),
                ACCOUNT.get("/account", this::account),
                ACCOUNT.form("/account", this::changePassword, this::account),
                ACCOUNT.get("/join", this::invitation),
                ACCOUNT.form("/join", this::join, this::invitation));
    }

    private void login(Request request) {
        boolean open = accounts.isRegistrationOpen();
        layout.page(request).show((html, page) -> JteloginGenerated.render(html, null, page, open));
    }

    private void signIn(Request request) {
        RequestBody form = request.form();
        startSession(request, authenticator.check(form.text("username"), form.text("password"), request.address()));
        goOn(request);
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
        goOn(request);
    }

    /** To the page that was asked for. */
    private static void goOn(Request request) {
        request.redirect(Request.local(request.form().text("next")).orElse("/"));
    }

    private void invitation(Request request) {
        List<Group> own = accounts.directory().groupsOf(request.account());
        layout.page(request).show((html, page) -> JtejoinGenerated.render(html, null, page, own));
    }

    private void join(Request request) {
        Group group = groups.join(request.account(), request.form().text("code"));
        request.changed(request.account().username() + " has joined " + group.name() + ".", "/");
    }

    private void account(Request request) {
        layout.page(request).show((html, page) -> JteaccountGenerated.render(html, null, page));
    }

    private void changePassword(Request request) {
        Account account = request.account();
        try {
            authenticator.check(account.username(), request.form().text("current"), request.address());
        } catch (Refusal e) {
            throw e.kind() == Refusal.Kind.UNKNOWN_CALLER ? new Refusal(e.kind(), "The current password is wrong.") : e;
        }
        accounts.setPassword(account, request.form().text("password"));
        startSession(request, account);
        request.done("Your password is changed, and you are signed out everywhere else.", "/account");
    }
}
