package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Csv;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.AccountList;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.NewAccount;
import dev.krait.judge.server.accounts.Passwords;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JteaccountsGenerated;
import gg.jte.generated.precompiled.web.admin.JtepasswordsGenerated;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** The admin's pages for accounts. */
public record AdminAccounts(Layout layout, Accounts accounts) {
    private static final String PATH = "/admin/accounts";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::list),
                ADMIN.form(PATH, this::create, this::list).withUploads(request -> AccountList.MAX_BYTES),
                ADMIN.post(PATH + "/password", this::resetPassword),
                ADMIN.post(PATH + "/enabled", this::enable),
                ADMIN.post("/admin/registration", this::registration));
    }

    private void list(Request request) {
        String wanted = request.query("find").strip().toLowerCase(Locale.ROOT);
        List<Account> found = accounts.all().stream()
                .filter(account -> (account.username() + " " + account.name())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList();
        Paging paging = Paging.of(request, found.size());
        boolean open = accounts.isRegistrationOpen();
        layout.page(request)
                .show((html, page) -> JteaccountsGenerated.render(html, null, page, paging.slice(found), paging, open));
    }

    private void create(Request request) {
        SourceFiles.Upload list = request.form().uploads("file").stream()
                .findFirst()
                .orElseGet(() -> new SourceFiles.Upload(
                        "The list", request.form().text("list").getBytes(UTF_8)));
        List<NewAccount> listed = AccountList.read(list.name(), list.bytes());
        try {
            accounts.create(listed);
        } catch (InputException e) {
            throw new InputException(list.name() + ": " + e.getMessage() + " No account was made.");
        }
        showPasswords(request, "Made " + Quantities.count(listed.size(), "account"), listed);
    }

    private void resetPassword(Request request) {
        Account account = other(request);
        String password = Passwords.random();
        accounts.setPassword(account, password);
        NewAccount changed = new NewAccount(account.username(), account.name(), password, account.role());
        showPasswords(request, "A new password", List.of(changed));
    }

    /** Only hashes are stored, so the file to download has to be inside the page. */
    private void showPasswords(Request request, String title, List<NewAccount> shown) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("username", "name", "password")));
        for (NewAccount account : shown) {
            rows.add(List.of(Csv.text(account.username()), Csv.text(account.name()), cell(account.password())));
        }
        String csv = "data:text/csv;base64," + Base64.getEncoder().encodeToString(Csv.of(rows));
        layout.page(request).show((html, page) -> JtepasswordsGenerated.render(html, null, page, title, shown, csv));
    }

    /** A password that looks like a formula came from the admin's list. Escaping would change it, so it is left out. */
    private static String cell(String password) {
        return Csv.text(password).equals(password) ? password : "(as in your list)";
    }

    private void enable(Request request) {
        Account account = other(request);
        boolean enabled = request.form().text("enabled").equals("true");
        accounts.setEnabled(account, enabled);
        request.done(account.username() + (enabled ? " is enabled." : " is disabled."), PATH);
    }

    /** Never the admin's own, who would be locked out. */
    private Account other(Request request) {
        Account account =
                accounts.named(request.form().text("username")).orElseThrow(() -> Refusal.notFound("account"));
        if (account.id() == request.account().id()) {
            throw new InputException("That is your own account.");
        }
        return account;
    }

    private void registration(Request request) {
        boolean open = request.form().text("open").equals("true");
        accounts.setRegistrationOpen(open);
        request.done(open ? "Anyone who can reach this server can now register." : "Registration is closed.", PATH);
    }
}
