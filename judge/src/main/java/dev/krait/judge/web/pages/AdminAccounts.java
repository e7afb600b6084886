package dev.krait.judge.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.AccountList;
import dev.krait.judge.contest.NewAccount;
import dev.krait.judge.contest.Passwords;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.SourceFiles;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.report.Csv;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The admin's pages for accounts. */
public final class AdminAccounts {
    private static final String PATH = "/admin/accounts";

    private AdminAccounts() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(PATH, Access.ADMIN, AdminAccounts::list),
                Route.post(PATH, Access.ADMIN, Page.orAgain(AdminAccounts::create, AdminAccounts::list))
                        .taking(visit -> AccountList.MOST_BYTES),
                Route.post(PATH + "/password", Access.ADMIN, AdminAccounts::resetPassword),
                Route.post(PATH + "/enabled", Access.ADMIN, AdminAccounts::enable),
                Route.post("/admin/registration", Access.ADMIN, AdminAccounts::registration));
    }

    private static void list(Visit visit) {
        String wanted = visit.query("find").strip().toLowerCase(Locale.ROOT);
        List<Account> accounts = visit.store().accounts().all().stream()
                .filter(account -> (account.username() + " " + account.name())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList();
        Paging paging = Paging.of(visit, accounts.size());
        Page.of(visit)
                .show(
                        "admin/accounts",
                        Map.of(
                                "accounts",
                                paging.cut(accounts),
                                "paging",
                                paging,
                                "registrationOpen",
                                visit.store().accounts().isRegistrationOpen()));
    }

    private static void create(Visit visit) {
        SourceFiles.Upload list = visit.form().uploads("file").stream()
                .findFirst()
                .orElseGet(() -> new SourceFiles.Upload(
                        "The list", visit.form().text("list").getBytes(UTF_8)));
        List<NewAccount> accounts = AccountList.read(list.name(), list.bytes());
        try {
            visit.store().accounts().create(accounts);
        } catch (InputException e) {
            throw new InputException(list.name() + ": " + e.getMessage() + " No account was made.");
        }
        showPasswords(visit, "Made " + Quantities.count(accounts.size(), "account"), accounts);
    }

    private static void resetPassword(Visit visit) {
        Account account = other(visit);
        String password = Passwords.random();
        visit.store().accounts().setPassword(account, password);
        showPasswords(
                visit,
                "A new password",
                List.of(new NewAccount(account.username(), account.name(), password, account.admin())));
    }

    /** Only hashes are stored, so the file to download has to be inside the page. */
    private static void showPasswords(Visit visit, String title, List<NewAccount> accounts) {
        byte[] csv = Csv.of(Stream.concat(
                        Stream.of(List.of("username", "name", "password")),
                        accounts.stream()
                                .map(account -> List.of(
                                        Csv.text(account.username()),
                                        Csv.text(account.name()),
                                        cell(account.password()))))
                .toList());
        Page.of(visit)
                .show(
                        "admin/passwords",
                        Map.of(
                                "title",
                                title,
                                "accounts",
                                accounts,
                                "csv",
                                "data:text/csv;base64," + Base64.getEncoder().encodeToString(csv)));
    }

    /** One that a spreadsheet would take for a formula was given in the list. Escaped, it would be another password. */
    private static String cell(String password) {
        return Csv.text(password).equals(password) ? password : "(as in your list)";
    }

    private static void enable(Visit visit) {
        Account account = other(visit);
        boolean enabled = visit.form().text("enabled").equals("true");
        visit.store().accounts().setEnabled(account, enabled);
        Page.done(visit, account.username() + (enabled ? " is enabled." : " is disabled."), PATH);
    }

    /** Never the admin's own, who would be locked out. */
    private static Account other(Visit visit) {
        Account account = visit.store()
                .accounts()
                .named(visit.form().text("username"))
                .orElseThrow(() -> Refusal.notFound("account"));
        if (account.id() == visit.account().id()) {
            throw new InputException("That is your own account.");
        }
        return account;
    }

    private static void registration(Visit visit) {
        boolean open = visit.form().text("open").equals("true");
        visit.store().accounts().setRegistrationOpen(open);
        Page.done(visit, open ? "Anyone who can reach this server can now register." : "Registration is closed.", PATH);
    }
}
