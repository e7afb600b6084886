@import dev.krait.judge.core.base.Quantities
@import dev.krait.judge.server.problems.Problems
@import dev.krait.judge.server.web.pages.Page
@import java.util.List
@import java.util.Map
@param Page page
@param List<Problems.Summary> problems
@param String done
@param List<String> warnings
@template.web.layout(page = page, title = "Problems", body = @`
    @if(!done.isEmpty())
        <p class="why message AC" role="status">${done}</p>
    @endif
    @for(String warning : warnings)
        <p class="why message TLE">${warning}</p>
    @endfor
    <div class="heading"><h1>Problems</h1><p><a class="button" href="/admin/editor/new/">Write a problem</a></p></div>
    <div class="card scroll"><table class="list">
        <thead>
            <tr>
                <th>Problem</th>
                <th class="extra">Limits</th>
                <th class="extra">Tests</th>
                <th class="extra">In</th>
                <th>Submissions</th>
                <th class="extra">Version</th>
                <th></th>
            </tr>
        </thead>
        <tbody>
        @for(var problem : problems)
            !{var version = problem.version();}
            <tr>
                <th class="wrap">
                    ${version.title()} <small>${version.problem()}</small>
                    @if(problem.archived())<span class="verdict CE">archived</span>@endif
                </th>
                <td class="extra">${Quantities.time(version.timeLimit())}, ${Quantities.size(version.memoryLimit())}</td>
                <td class="extra">${version.tests()}</td>
                <td class="extra wrap">
                    @for(String contest : problem.contests())
                        <a href="/contests/${contest}/problems/${version.problem()}/">${contest}</a>
                    @else
                        <span class="note">no contest</span>
                    @endfor
                </td>
                <td class="states">
                    !{var list = "/admin/submissions?problem=" + version.problem();}
                    <a href="${list}">${problem.submissions()}</a>
                    @if(problem.outdated() > 0)
                        <a class="verdict TLE" href="${list}&amp;state=outdated">${problem.outdated()} outdated</a>
                    @endif
                </td>
                <td class="extra"><code>${version.hash().substring(0, 8)}</code></td>
                <td><div class="row tight">
                    !{var address = "/admin/problems/" + version.problem();}
                    @if(problem.editable())<a class="button small" href="/admin/editor/${version.hash()}/">Edit</a>@endif
                    @template.web.action(
                        page = page, label = problem.archived() ? "Restore" : "Archive", small = true,
                        address = address + "/archived", fields = Map.of("archived", !problem.archived()))
                    @if(problem.submissions() == 0 && problem.contests().stream().allMatch(Problems.PRACTICE::equals))
                        @template.web.action(page = page, label = "Delete", small = true, address = address + "/delete")
                    @endif
                </div></td>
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
                    !{var id = problem.version().problem();}
                    <option selected="${id.equals(page.typed("replaces", ""))}">${id}</option>
                @endfor
            </select></label>
        </div>
        <label class="check">
            <input type="checkbox" name="practice" checked="${page.sent().containsKey("practice")}">
            Add to practice, where every account sees it
        </label>
        <label class="check">
            <input type="checkbox" name="per-test" checked="${page.sent().containsKey("per-test")}">
            Give equal points for each test, if the problem has no scores of its own
        </label>
        <p class="note">
            A problem package, a Polygon package, a folder of tests or a folder with a krait.yaml will do.
            If any has an error, nothing changes. Verdicts on a replaced package stand until you rejudge them.
        </p>
        <p><button class="button main">Upload</button></p>
    </form>
`)
