@import alley.app.competitions.ui.FromSession
@import alley.app.web.http.Page
@param Page p
@param FromSession it
@if(it.sessions().isEmpty())
  <input type="hidden" name="from" value="${it.chosen()}">
@else
  <label class="from">${p.say(it.question())}<select name="from">
    @for(var choice : it.sessions())<option value="${choice.session()}" selected="${choice.session() == it.chosen()}">${p.say(choice.label())}</option>@endfor
  </select></label>
@endif
