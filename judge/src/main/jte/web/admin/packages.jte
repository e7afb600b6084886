@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.server.problems.Problems
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@param Page page
@param List<Problems.Summary> problems
@param List<String> done
@param List<String> warnings
@template.web.layout(page = page, title = "Problems", body = @`
    @if(!done.isEmpty())
        <p class="why message AC" role="status">${String.join(" ", done)}</p>
    @endif
    @for(String warning : warnings)
        <p class="why message TLE">${warning}</p>
    @endfor
    <div class="heading"><h1>Problems</h1></div>
    <div class="card scroll"><table class="list">
        <thead>
            <tr>
                <th>Problem</th>
                <th>Limits</th>
                <th>Tests</th>
                <th>In</th>
                <th>Submissions</th>
                <th>Version</th>
                <th></th>
            </tr>
        </thead>
        <tbody>
        @for(var problem : problems)
            !{var version = problem.version();}
            <tr>
                <th>${version.title()} <small>${version.problem()}</small></th>
                <td>${Quantities.time(version.timeLimit())}, ${Quantities.size(version.memoryLimit())}</td>
                <td>${version.tests()}</td>
                <td class="wrap">
                    @for(String contest : problem.contests())
                        <a href="/contests/${contest}/problems/${version.problem()}/">${contest}</a>
                    @else
                        <span class="note">no contest</span>
                    @endfor
                </td>
                <td>
                    !{var list = "/admin/submissions?problem=" + version.problem();}
                    <a href="${list}">${problem.submissions()}</a>
                    @if(problem.outdated() > 0)
                        <a class="verdict TLE" href="${list}&amp;state=outdated">${problem.outdated()} outdated</a>
                    @endif
                </td>
                <td><code>${version.hash().substring(0, 8)}</code></td>
                <td>
                    @if(problem.submissions() == 0 && problem.contests().stream().allMatch(Problems.PRACTICE::equals))
                        @template.web.action(
                            page = page, label = "Delete", small = true,
                            address = "/admin/problems/" + version.problem() + "/delete",
                            confirm = "Delete " + version.problem() + "?")
                    @endif
                </td>
            </tr>
        @else
            <tr><td colspan="7" class="note">There are no problems yet.</td></tr>
        @endfor
        </tbody>
    </table></div>
    <h2>Upload</h2>
    <form class="card form" method="post" action="/admin/problems" enctype="multipart/form-data">
        @template.web.token(page)
        <div class="row">
            <label>
                Packages <small>.zip or .kpp, up to 1 GiB in all</small>
                <input type="file" name="packages" accept=".zip,.kpp" multiple required>
            </label>
            <label>In place of <select name="replaces">
                <option value="">Any with the same id</option>
                @for(var problem : problems)
                    <option>${problem.version().problem()}</option>
                @endfor
            </select></label>
        </div>
        <label class="check">
            <input type="checkbox" name="practice">
            Add to practice, where every account sees it
        </label>
        <p class="note">
            If any package has an error, nothing changes. Verdicts on a replaced package stand until you rejudge them.
        </p>
        <p><button class="button main">Upload</button></p>
    </form>
`)
