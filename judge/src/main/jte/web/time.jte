@param java.time.Instant time
<time datetime="${time.toString()}">${dev.krait.judge.web.pages.Times.moment(time)}</time>
