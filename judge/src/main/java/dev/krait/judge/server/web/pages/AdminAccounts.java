package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Csv;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.accounts.NewAccount;
import dev.krait.judge.server.accounts.Passwords;
import dev.krait.judge.server.accounts.Role;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JteaccountsGenerated;
import gg.jte.generated.precompiled.web.admin.JteeditAccountGenerated;
import gg.jte.generated.precompiled.web.admin.JtepasswordsGenerated;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The admin's pages for the accounts that there are. */
public record AdminAccounts(Layout layout, Accounts accounts, Receipts receipts) {
    static final String PATH = "/admin/accounts";
    private static final String ONE = "/admin/account/{account}";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, request -> list(request, layout, accounts)),
                ADMIN.post(PATH + "/password", this::resetPassword),
                ADMIN.post(PATH + "/enabled", this::enable),
                ADMIN.get(ONE, this::show),
                ADMIN.form(ONE, this::edit, this::show),
                ADMIN.form(ONE + "/delete", this::delete, this::show),
                ADMIN.post("/admin/registration", this::registration));
    }

    static void list(Request request, Layout layout, Accounts accounts) {
        Directory directory = accounts.directory();
        List<Account> found = directory.search(request.query("find"));
        Paging paging = Paging.of(request, found.size());
        boolean open = accounts.isRegistrationOpen();
        layout.page(request)
                .show((html, page) ->
                        JteaccountsGenerated.render(html, null, page, directory, paging.slice(found), paging, open));
    }

    private Account inPath(Request request) {
        return accounts.directory().account(request.id("account"));
    }

    private static String address(Account account) {
        return ONE.replace("{account}", Long.toString(account.id()));
    }

    private void show(Request request) {
        Account account = inPath(request);
        List<Group> groups = accounts.directory().groupsOf(account);
        layout.page(request).show((html, page) -> JteeditAccountGenerated.render(html, null, page, account, groups));
    }

    private void edit(Request request) {
        Account before = inPath(request);
        RequestBody form = request.form();
        Role role = Stream.of(Role.values())
                .filter(one -> one.name().equalsIgnoreCase(form.text("role")))
                .findFirst()
                .orElseThrow(() -> new InputException("The role is admin or contestant."));
        Account wanted = new Account(before.id(), form.text("username"), form.text("name"), role, before.enabled());
        if (role != before.role()) {
            requireOther(request, before);
            request.confirm(List.of(before.username()
                    + (AccessPolicy.mayAdminister(wanted)
                            ? " will see and change everything, secret tests too, and leaves the scoreboards of contests."
                            : " stops being an admin, and joins the scoreboards.")));
        }
        Account after = accounts.edit(wanted, form.text("stamp"));
        request.changed("The account " + before.describe() + " is now " + after.describe() + ".", address(after));
    }

    private void delete(Request request) {
        Account account = requireOther(request, inPath(request));
        request.confirm(List.of("The account " + account.describe() + " and its questions are deleted for good."));
        accounts.delete(account);
        request.changed("The account " + account.describe() + " is deleted.", PATH);
    }

    private void resetPassword(Request request) {
        Account account = named(request);
        request.confirm(List.of(account.username() + " gets a new password, and is signed out everywhere."));
        String password = Passwords.random();
        accounts.setPassword(account, password);
        request.log(account.username() + " has a new password.");
        NewAccount changed = new NewAccount(account.username(), account.name(), password, account.role());
        showPasswords(request, layout, receipts, "A new password", List.of(changed));
    }

    static void showPasswords(Request request, Layout layout, Receipts receipts, String title, List<NewAccount> shown) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("username", "name", "password")));
        for (NewAccount account : shown) {
            rows.add(List.of(Csv.text(account.username()), Csv.text(account.name()), cell(account.password())));
        }
        receipts.show(
                request,
                Optional.of(new Receipts.Download("accounts.csv", Csv.of(rows))),
                (later, csv) -> layout.page(later)
                        .show((html, page) -> JtepasswordsGenerated.render(html, null, page, title, shown, csv)));
    }

    /** A password that looks like a formula came from the admin's list. Escaping would change it, so it is left out. */
    private static String cell(String password) {
        return Csv.text(password).equals(password) ? password : "(as in your list)";
    }

    private void enable(Request request) {
        Account account = named(request);
        boolean enabled = request.form().text("enabled").equals("true");
        if (!enabled) {
            request.confirm(List.of(
                    account.username() + " is signed out and leaves all scoreboards, in running contests too."));
        }
        accounts.setEnabled(account, enabled);
        request.changed(
                account.username() + (enabled ? " is enabled." : " is disabled."),
                request.formPage().orElse(PATH));
    }

    private Account named(Request request) {
        return requireOther(
                request,
                accounts.named(request.form().text("username")).orElseThrow(() -> Refusal.notFound("account")));
    }

    /** An admin who changed their own account so would be locked out. */
    private static Account requireOther(Request request, Account account) {
        if (account.id() == request.account().id()) {
            throw new InputException("That is your own account.");
        }
        return account;
    }

    private void registration(Request request) {
        boolean open = request.form().text("open").equals("true");
        accounts.setRegistrationOpen(open);
        request.changed(open ? "Anyone who can reach this server can now register." : "Registration is closed.", PATH);
    }
}
