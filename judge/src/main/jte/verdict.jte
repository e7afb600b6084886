@param dev.krait.judge.problem.Verdict verdict
<abbr class="verdict ${verdict}" title="${verdict.words()}">${verdict}</abbr>
