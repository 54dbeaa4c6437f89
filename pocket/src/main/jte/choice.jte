@import alley.pocket.views.StatsView
@import java.util.List
@param String name
@param String label
@param List<StatsView.StatsOption> it
<select name="${name}" aria-label="${label}" hidden="${it.size() < 2}">
    @for(var choice : it)<option value="${choice.value()}" selected="${choice.chosen()}">${choice.label()}</option>@endfor
</select>
