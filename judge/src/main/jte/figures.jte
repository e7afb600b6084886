@import dev.krait.judge.tools.report.page.*
@import dev.krait.judge.core.view.*
@param Overview overview
<div class="figures">
    <div class="card"><span>Contestants</span><b>${overview.rows().size()}</b></div>
    <div class="card"><span>Mean total</span><b>${Words.score(overview.meanTotal(), overview.maxTotal())}</b></div>
    <div class="card wide">
        <span>${dev.krait.judge.core.base.Quantities.count(overview.grading().results().size(), "submission")}</span>
        <ul class="tally">
            @for(var count : overview.verdicts().entrySet())
                <li><b>${count.getValue()}</b>@template.verdict(count.getKey())</li>
            @endfor
        </ul>
    </div>
</div>
