@import dev.krait.judge.server.accounts.Directory
@import dev.krait.judge.server.accounts.Group
@import dev.krait.judge.server.contests.AccessPolicy
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param Directory directory
!{var groups = AccessPolicy.groups(page.contest(), directory);}
@if(!groups.isEmpty())
    <label>Group <select name="group">
        <option value="">All</option>
        @for(Group group : groups)
            <option value="${group.id()}" selected="${page.query("group").equals(Long.toString(group.id()))}">
                ${group.name()}
            </option>
        @endfor
    </select></label>
@endif
