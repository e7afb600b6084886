@param dev.krait.judge.core.problem.Verdict verdict
<abbr class="verdict ${verdict}" title="${verdict.words()}">${verdict}</abbr>
