@import dev.krait.judge.server.Times
@import java.time.Instant
@param Instant time
<time datetime="${time.toString()}">${Times.moment(time)}</time>
