@param dev.krait.judge.web.pages.Page page
<input type="hidden" name="csrf" value="${page.token()}">
