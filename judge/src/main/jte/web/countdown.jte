@param java.time.Instant now
@param java.time.Instant until
<b data-until="${until.toEpochMilli()}">${dev.krait.judge.web.pages.Times.span(java.time.Duration.between(now, until))}</b>
