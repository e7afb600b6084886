@import dev.krait.judge.server.web.pages.Page
@import dev.krait.judge.server.web.pages.TypedTimes
@param Page page
!{var chosen = page.typed("zone", "UTC");}
<label>Time zone <select name="zone">
    @for(String zone : TypedTimes.ZONES)<option selected="${zone.equalsIgnoreCase(chosen)}">${zone}</option>@endfor
</select></label>
