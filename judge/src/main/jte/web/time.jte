@import dev.krait.judge.server.web.pages.Times
@import java.time.Instant
@param Instant time
<time datetime="${time.toString()}">${Times.moment(time)}</time>
