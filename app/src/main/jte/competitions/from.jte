@import alley.app.web.competitions.FromWeek
@import alley.app.web.http.Page
@param Page p
@param FromWeek it
<label class="from">${p.say(it.question())}<select name="from">
    @for(var choice : it.weeks())<option value="${choice.week()}" selected="${choice.week() == it.chosen()}">${p.say(choice.label())}</option>@endfor
</select></label>
