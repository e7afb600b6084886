@param dev.krait.judge.contest.Entry entry
@if(entry.judgement().isPresent())
    @template.verdict(entry.judgement().get().verdict())
@endif
@if(entry.pending().isPresent())
    <span class="verdict waiting">${entry.judgement().isPresent() ? "rejudging" : entry.pending().get().started().isPresent() ? "judging" : "queued"}</span>
@endif
