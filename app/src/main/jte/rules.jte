@import alley.bowling.Rules
@param alley.app.web.http.Page p
@param Rules it
@param java.util.List<Rules> among = alley.bowling.Rules.all()
<label>${p.t("desk.rules")}<select name="rules">
  @for(Rules rules : among)<option value="${rules.name()}" selected="${rules == it}">${p.t("board.rules." + rules.name())}</option>@endfor
</select></label>
