@import alley.app.competitions.ui.EffectiveSessionField
@import alley.app.web.http.Page
@param Page p
@param EffectiveSessionField it
@if(it.sessions().isEmpty())
  <input type="hidden" name="from" value="${it.chosen()}">
@else
  <label class="from">${p.say(it.question())}<select name="from">
    @for(var choice : it.sessions())<option value="${choice.session()}" selected="${choice.session() == it.chosen()}">${p.say(choice.label())}</option>@endfor
  </select></label>
@endif
