@import dev.krait.judge.server.web.pages.Page
@import java.util.Map
@param Page page
@param String label
@param String address
@param Map<String, Object> fields = java.util.Map.of()
@param String confirm = null
@param boolean small = false
<%-- A button that posts hidden fields, after asking for confirmation if there is a question. --%>
<form method="post" action="${address}" data-confirm="${confirm}">
    @template.web.token(page)
    @for(var field : fields.entrySet())
        <input type="hidden" name="${field.getKey()}" value="${field.getValue().toString()}">
    @endfor
    <button class="button${small ? " small" : ""}">${label}</button>
</form>
