package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.accounts.AccountList;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Column;
import dev.krait.judge.server.accounts.NewAccount;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.RequestBody;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JteaccountPreviewGenerated;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Making accounts from a list, after a preview in which the admin can say what each column holds. */
public record AdminAccountLists(Layout layout, Accounts accounts, Receipts receipts) {
    /**
     * What the preview shows.
     *
     * @param text the list itself, which the form sends again
     * @param fresh those of the accounts that do not exist yet
     */
    public record Preview(AccountList list, String text, List<NewAccount> accounts, Set<NewAccount> fresh) {
        /** Accounts are made only as they were last shown. */
        public String stamp() {
            return Stamp.of(
                    accounts.stream()
                                    .map(one -> List.of(one.username(), one.name(), one.role(), one.groups()))
                                    .toList() + " " + list.columns());
        }
    }

    public List<Route> routes() {
        return List.of(
                ADMIN.form(AdminAccounts.PATH, this::receive, request -> AdminAccounts.list(request, layout, accounts))
                        .withUploads(request -> 3 * AccountList.MAX_BYTES));
    }

    private void receive(Request request) {
        RequestBody form = request.form();
        SourceFiles.Upload file = form.uploads("file").stream()
                .findFirst()
                .orElseGet(() ->
                        new SourceFiles.Upload("The list", form.lines("list").getBytes(UTF_8)));
        if (file.bytes().length > AccountList.MAX_BYTES && !form.has("column")) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    file.name() + ": is larger than " + Quantities.size(AccountList.MAX_BYTES) + ".");
        }
        if (request.formPage().isEmpty()) {
            create(request, file.name(), AccountList.read(file.name(), file.bytes()));
            return;
        }
        String text = Text.read(file.bytes());
        Preview preview = preview(request, explained(AccountList.of(file.name(), text), form), text);
        if (!preview.accounts().isEmpty() && form.text("make").equals(preview.stamp())) {
            create(request, file.name(), preview.accounts());
        } else {
            layout.page(request).show((html, page) -> JteaccountPreviewGenerated.render(html, null, page, preview));
        }
    }

    private static AccountList explained(AccountList guessed, RequestBody form) {
        List<Column> columns = form.texts("column").stream()
                .map(name -> Stream.of(Column.values())
                        .filter(column -> column.name().equals(name))
                        .findFirst()
                        .orElse(Column.IGNORED))
                .toList();
        return columns.isEmpty() ? guessed : guessed.explained(form.has("headings"), columns);
    }

    /** A faulty row may only mean a wrong guess at the columns, so it is shown in the preview. */
    private Preview preview(Request request, AccountList list, String text) {
        try {
            List<NewAccount> listed = list.accounts(request.form().text("group"));
            return new Preview(list, text, listed, Set.copyOf(accounts.fresh(listed)));
        } catch (InputException e) {
            request.refuse(e);
            return new Preview(list, text, List.of(), Set.of());
        }
    }

    private void create(Request request, String file, List<NewAccount> listed) {
        List<NewAccount> made;
        try {
            made = accounts.create(listed);
        } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage() + " No account was made.");
        }
        int joined = listed.size() - made.size();
        String title = "Made " + Quantities.count(made.size(), "account")
                + (joined > 0 ? ", and put " + joined + " more into groups" : "");
        request.log(listed.stream()
                .map(one -> one.username() + " (" + one.role().name().toLowerCase(Locale.ROOT)
                        + one.groups().stream().map(group -> ", " + group).collect(Collectors.joining()) + ")")
                .collect(Collectors.joining(", ", title + ": ", ".")));
        AdminAccounts.showPasswords(request, layout, receipts, title, made);
    }
}
