@import dev.krait.judge.server.web.pages.Page
@param Page page
<input type="hidden" name="csrf" value="${page.token()}">
