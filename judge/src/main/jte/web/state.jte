@import dev.krait.judge.server.submissions.StoredSubmission
@param StoredSubmission submission
@if(submission.judgement().isPresent())
    @template.verdict(submission.judgement().get().verdict())
@endif
@if(submission.pending().isPresent())
    !{var running = submission.pending().get().state() == StoredSubmission.Pending.State.RUNNING;}
    <span class="verdict waiting">
        ${submission.judgement().isPresent() ? "rejudging" : running ? "judging" : "queued"}
    </span>
@endif
@if(submission.ignored())<span class="verdict CE">ignored</span>@endif
