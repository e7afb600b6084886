@import dev.krait.judge.server.web.pages.Page
@import java.util.Map
@param Page page
@param String label
@param String address
@param Map<String, Object> fields = java.util.Map.of()
@param boolean small = false
<%-- A button that posts hidden fields. --%>
<form method="post" action="${address}">
    @template.web.token(page)
    @for(var field : fields.entrySet())
        <input type="hidden" name="${field.getKey()}" value="${field.getValue().toString()}">
    @endfor
    <button class="button${small ? " small" : ""}">${label}</button>
</form>
