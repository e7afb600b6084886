@import java.util.List
@param String label
@param String name
@param List<String> values
@param String chosen
<label>${label} <select name="${name}">
    <option value="">Any</option>
    @for(String value : values)
        <option selected="${value.equals(chosen)}">${value}</option>
    @endfor
</select></label>
