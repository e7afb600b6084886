@import dev.krait.judge.server.Times
@import java.time.Duration
@import java.time.Instant
@param Instant now
@param Instant until
<b data-until="${until.toEpochMilli()}">${Times.span(Duration.between(now, until))}</b>
