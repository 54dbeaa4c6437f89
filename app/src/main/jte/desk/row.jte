@param alley.app.web.http.Page p
@param int number
@param alley.app.web.lanes.LineUpForm.Row it
<div class="line-up">
  <input name="name" value="${it.name()}" list="names" maxlength="40" aria-label="${p.t("desk.row", number, p.t("desk.name"))}">
  <input name="team" value="${it.team()}" maxlength="40" aria-label="${p.t("desk.row", number, p.t("desk.team"))}">
  <input name="handicap" value="${it.handicap()}" type="number" min="-300" max="300" aria-label="${p.t("desk.row", number, p.t("desk.handicap"))}">
</div>
