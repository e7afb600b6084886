@import dev.krait.judge.server.accounts.Account
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.Paging
@import java.util.List
@import java.util.Map
@param Page page
@param Group group
@param List<Account> members
@param Paging paging
!{var address = "/admin/groups/" + group.id();}
@template.web.layout(page = page, title = group.name(), body = @`
    <div class="heading">
        <h1><bdi>${group.name()}</bdi></h1>
        @template.web.action(page = page, label = "Delete", address = address + "/delete")
    </div>
    <div class="sides">
        <div>
            <div class="card scroll"><table class="list" id="members">
                <thead><tr><th>Username</th><th>Name</th><th></th></tr></thead>
                <tbody>
                @for(Account member : members)
                    <tr>
                        <th class="wrap"><a href="/admin/account/${member.id()}">${member.username()}</a></th>
                        <td class="wrap"><bdi>${member.name()}</bdi></td>
                        <td>
                            @template.web.action(
                                page = page, label = "Take out", small = true,
                                address = address + "/members/" + member.id() + "/delete")
                        </td>
                    </tr>
                @else
                    <tr><td colspan="3" class="note">It has no members yet.</td></tr>
                @endfor
                </tbody>
            </table></div>
            @template.web.paging(page, paging)
        </div>
        <div class="stack">
            <section class="card form">
                <h3>Code to join</h3>
                @if(group.joinCode().isPresent())
                    <p>
                        !{var code = group.joinCode().get();}
                        Any account can join with <a id="code" href="/join?code=${code}">${code}</a>.
                    </p>
                @else
                    <p class="note">There is none, so only admins can add members.</p>
                @endif
                <div class="row">
                    @template.web.action(
                        page = page, label = "New code", address = address + "/code", fields = Map.of("joinable", true))
                    @if(group.joinCode().isPresent())
                        @template.web.action(page = page, label = "No code", address = address + "/code")
                    @endif
                </div>
            </section>
            <form class="card form" method="post" action="${address}/members" data-draft="form">
                @template.web.token(page)
                <label>
                    Usernames to add
                    <textarea name="usernames" rows="3" autocapitalize="none" required>${page.typed("usernames", "")}</textarea>
                </label>
                <p><button class="button">Add them</button></p>
            </form>
            <form class="card form" method="post" action="${address}" data-draft="form">
                @template.web.token(page)
                <input type="hidden" name="stamp" value="${page.stamp("stamp", group.name())}">
                <label>Name <input name="name" value="${page.typed("name", group.name())}" maxlength="100" required></label>
                <p><button class="button">Rename</button></p>
            </form>
        </div>
    </div>
`)
