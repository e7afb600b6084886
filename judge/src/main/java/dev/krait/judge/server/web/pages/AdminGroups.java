package dev.krait.judge.server.web.pages;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.accounts.Groups;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import gg.jte.generated.precompiled.web.admin.JtegroupGenerated;
import gg.jte.generated.precompiled.web.admin.JtegroupsGenerated;
import java.util.List;
import java.util.stream.Collectors;

/** The admin's pages for groups and their members. */
public record AdminGroups(Layout layout, Accounts accounts, Groups groups, Contests contests) {
    private static final String PATH = "/admin/groups";
    private static final String ONE = PATH + "/{group}";

    public List<Route> routes() {
        return List.of(
                ADMIN.get(PATH, this::list),
                ADMIN.form(PATH, this::create, this::list),
                ADMIN.get(ONE, this::show),
                ADMIN.form(ONE, this::rename, this::show),
                ADMIN.post(ONE + "/code", this::setCode),
                ADMIN.form(ONE + "/members", this::addMembers, this::show),
                ADMIN.post(ONE + "/members/{account}/delete", this::removeMember),
                ADMIN.form(ONE + "/delete", this::delete, this::show));
    }

    private Group inPath(Request request) {
        return accounts.directory().group(request.id("group"));
    }

    private static String address(Group group) {
        return PATH + "/" + group.id();
    }

    private void list(Request request) {
        layout.page(request).show((html, page) -> JtegroupsGenerated.render(html, null, page, accounts.directory()));
    }

    private void create(Request request) {
        Group group = groups.create(request.form().text("name"));
        request.changed("The group " + group.name() + " is made.", address(group));
    }

    private void show(Request request) {
        Group group = inPath(request);
        List<Account> members = accounts.directory().members(group);
        Paging paging = Paging.of(request, members.size());
        layout.page(request)
                .show((html, page) -> JtegroupGenerated.render(html, null, page, group, paging.slice(members), paging));
    }

    private void rename(Request request) {
        Group group = inPath(request);
        groups.rename(group, request.form().text("name"), request.form().text("stamp"));
        request.changed(
                "The group " + group.name() + " is now called "
                        + inPath(request).name() + ".",
                address(group));
    }

    private void setCode(Request request) {
        Group group = inPath(request);
        boolean joinable = request.form().text("joinable").equals("true");
        groups.setJoinable(group, joinable);
        request.changed(
                group.name() + (joinable ? " has a new code to join." : " has no code to join."), address(group));
    }

    private void addMembers(Request request) {
        Group group = inPath(request);
        List<Account> added = accounts.allNamed(request.form().text("usernames"));
        if (added.isEmpty()) {
            throw new InputException("Type the usernames of those to add.");
        }
        groups.add(group, added);
        request.changed(
                added.stream()
                        .map(Account::username)
                        .collect(Collectors.joining(", ", "Added to " + group.name() + ": ", ".")),
                address(group));
    }

    private void removeMember(Request request) {
        Group group = inPath(request);
        Account account = accounts.directory().account(request.id("account"));
        request.confirm(contests.running().stream()
                .filter(settings -> settings.groups().contains(group.id()))
                .map(settings ->
                        account.username() + " loses " + settings.contest().name()
                                + ", which is running, and leaves its standings, unless another group lets them in.")
                .toList());
        groups.remove(group, account);
        request.changed(account.username() + " is taken out of " + group.name() + ".", address(group));
    }

    private void delete(Request request) {
        Group group = inPath(request);
        request.confirm(List.of("The group " + group.name() + " is deleted. Its members' accounts stay."));
        groups.delete(group);
        request.changed("The group " + group.name() + " is deleted.", PATH);
    }
}
