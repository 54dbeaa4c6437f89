@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param List<String> teams
@param String chosen
<select name="team" aria-label="${p.t("desk.team")}">
    @for(String team : teams)
        @if(team.isEmpty())<option value="" selected="${chosen.isEmpty()}">–</option>@else<option value="${team}" selected="${team.equals(chosen)}">${team}</option>@endif
    @endfor
</select>
