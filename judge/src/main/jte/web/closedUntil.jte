@import dev.krait.judge.server.web.pages.Page
@param Page page
@param String problem
!{var until = page.contest().closedUntil(problem);}
@if(until.isPresent())<small>closed until @template.web.time(until.get())</small>@endif
