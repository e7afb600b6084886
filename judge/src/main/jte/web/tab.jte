@import dev.krait.judge.server.web.pages.Page
@param Page page
@param String address
@param String name
<a href="${address}" aria-current="${page.path().equals(address) ? "page" : null}">${name}</a>
