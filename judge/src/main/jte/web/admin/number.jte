@import dev.krait.judge.server.web.pages.Page
@param Page page
@param String label
@param String hint
@param String name
@param String value
<label>
    ${label} <small>${hint}</small>
    <input type="number" name="${name}" min="0" step="any" value="${page.typed(name, value)}">
</label>
