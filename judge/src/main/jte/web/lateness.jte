@import dev.krait.judge.core.view.Words
@import dev.krait.judge.server.submissions.StoredSubmission
@import dev.krait.judge.server.web.pages.Page
@param Page page
@param StoredSubmission submission
!{var contest = page.contest().contest();}
!{var author = submission.account().id();}
@if(contest.homework().isPresent() && !submission.time().isBefore(contest.dueFor(author)))
    <span class="verdict TLE">late, ${Words.points(contest.latePenalty(author, submission.time()))}% off</span>
@endif
