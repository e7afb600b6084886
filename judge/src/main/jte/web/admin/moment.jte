@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.TypedTimes
@import java.time.Instant
@import java.util.Optional
@param Page page
@param String name
@param Optional<Instant> time
<%-- It comes in UTC. A script turns it into the reader's zone, unless it is one that they typed. --%>
<input type="datetime-local" name="${name}" step="1" value="${page.typed(name, time.map(TypedTimes::forField).orElse(""))}">
