@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param Directory directory
@template.web.layout(page = page, title = "Groups", body = @`
    <div class="heading"><h1>Groups</h1></div>
    <div class="sides">
        <div class="card scroll"><table class="list">
            <thead><tr><th>Group</th><th>Members</th><th>Code to join</th></tr></thead>
            <tbody>
            @for(Group group : directory.groups())
                <tr>
                    <th class="wrap"><a href="/admin/groups/${group.id()}"><bdi>${group.name()}</bdi></a></th>
                    <td>${directory.members(group).size()}</td>
                    <td><code>${group.joinCode().orElse("")}</code></td>
                </tr>
            @else
                <tr><td colspan="3" class="note">There are no groups yet.</td></tr>
            @endfor
            </tbody>
        </table></div>
        <form class="card form" method="post" action="/admin/groups" data-draft="form">
            <h3>New group</h3>
            @template.web.token(page)
            <label>Name <input name="name" value="${page.typed("name", "")}" maxlength="100" required></label>
            <p class="note">A contest can be open only to some groups, and its scoreboard can be filtered by group.</p>
            <p><button class="button main">Make the group</button></p>
        </form>
    </div>
`)
