@param alley.app.web.http.Page p
@param String name
@param String typed
@param java.time.LocalDate date
@param String centre
@param alley.bowling.Rules rules
<label>${p.t("desk.name")}<input name="name" value="${name}" list="names" maxlength="40"></label>
<label>${p.t("games.total-or-marks")}<input name="game" value="${typed}" placeholder="187" required></label>
<div class="row wrap">
  <label>${p.t("games.date")}<input type="date" name="date" value="${date == null ? "" : date.toString()}"></label>
  <label>${p.t("games.place")}<input name="place" value="${centre}" maxlength="100"></label>
  @template.rules(p = p, it = rules)
</div>
