@import dev.krait.judge.server.accounts.Account
@import dev.krait.judge.server.web.pages.Page
@param Page page
<input type="hidden" name="csrf" value="${page.token()}">
<input type="hidden" name="owner" value="${page.account().map(Account::id).orElse(0L)}">
<input type="hidden" name="from_page" value="${page.formPage()}">
