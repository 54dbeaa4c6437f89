@import alley.app.web.competitions.FromWeek
@import alley.app.web.http.Page
@param Page p
@param FromWeek it
@if(it.weeks().isEmpty())
  <input type="hidden" name="from" value="${it.chosen()}">
@else
  <label class="from">${p.say(it.question())}<select name="from">
    @for(var choice : it.weeks())<option value="${choice.week()}" selected="${choice.week() == it.chosen()}">${p.say(choice.label())}</option>@endfor
  </select></label>
@endif
