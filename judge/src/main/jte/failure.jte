@param dev.krait.judge.core.view.ResultView.Failure failure
@param boolean open
<details class="card failure" open="${open}">
    <summary><h3>Failed on ${failure.test()}</h3>@template.verdict(failure.verdict())</summary>
    @template.evidence(failure)
</details>
