@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param Setting it
@param Settings settings
<label>${p.t("league.setting." + it.key())}
  @if(it.type() == Setting.Type.CHOICE)
    <select name="${it.key()}">@for(String choice : it.choices())<option value="${choice}" selected="${choice.equals(settings.text(it))}">${p.t("league.choice." + choice)}</option>@endfor</select>
  @elseif(it.type() == Setting.Type.WEEKS)
    <input name="${it.key()}" value="${settings.text(it)}">
  @else
    <input name="${it.key()}" value="${settings.text(it)}" type="number" min="${it.least()}" max="${it.most()}" step="${it.type() == Setting.Type.POINTS ? "0.5" : "1"}">
  @endif
</label>
