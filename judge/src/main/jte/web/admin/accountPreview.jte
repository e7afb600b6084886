@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.accounts.Column
@import dev.krait.judge.server.accounts.NewAccount
@import dev.krait.judge.server.accounts.Role
@import dev.krait.judge.server.web.pages.AdminAccountLists
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param AdminAccountLists.Preview preview
!{var list = preview.list();}
!{var width = list.rows().values().stream().mapToInt(List::size).max().orElseThrow();}
@template.web.layout(page = page, title = "Make accounts", body = @`
    <div class="heading"><h1>What is in each column?</h1></div>
    <form class="card form" method="post" action="/admin/accounts" enctype="multipart/form-data">
        @template.web.token(page)
        <input type="hidden" name="list" value="${preview.text()}">
        <div class="scroll"><table class="list" id="columns">
            <thead><tr>
                @for(int i = 0; i < width; i++)
                    !{var guess = i < list.columns().size() ? list.columns().get(i) : Column.IGNORED;}
                    <th><select name="column" aria-label="Column ${i + 1}">
                        @for(Column column : Column.values())
                            <option value="${column.name()}" selected="${column == guess}">${column.label()}</option>
                        @endfor
                    </select></th>
                @endfor
            </tr></thead>
            <tbody>
            @for(List<String> row : list.rows().values().stream().limit(4).toList())
                <tr>@for(String cell : row)<td><bdi>${Words.start(cell, 40)}</bdi></td>@endfor</tr>
            @endfor
            </tbody>
        </table></div>
        <div class="row">
            <label class="check">
                <input type="checkbox" name="headings" checked="${list.hasHeadings()}"> The first row holds headings
            </label>
            <label>
                Put them all into the group <small>optional</small>
                <input name="group" value="${page.typed("group", "")}" maxlength="100">
            </label>
        </div>
        @if(!list.hasUsernames())
            <p class="why">No column holds usernames, so they are made from the names.</p>
        @endif
        <div class="row">
            <button class="button">Update the preview</button>
            @if(!preview.accounts().isEmpty())
                <button class="button main" name="make" value="${preview.stamp()}">Make them</button>
            @endif
        </div>
    </form>
    @if(!preview.accounts().isEmpty())
        <h2>${Quantities.count(preview.fresh().size(), "account")} will be made</h2>
        <div class="card scroll"><table class="list" id="preview">
            <thead><tr><th>Username</th><th>Name</th><th>Role</th><th>Groups</th></tr></thead>
            <tbody>
            @for(NewAccount account : preview.accounts())
                <tr>
                    <th>${account.username()}</th>
                    @if(preview.fresh().contains(account))
                        <td class="wrap"><bdi>${account.name()}</bdi></td>
                        <td>${account.role() == Role.ADMIN ? "admin" : "contestant"}</td>
                    @else
                        <td class="wrap note" colspan="2">exists, and only joins the groups</td>
                    @endif
                    <td class="wrap">${String.join(", ", account.groups())}</td>
                </tr>
            @endfor
            </tbody>
        </table></div>
    @endif
`)
