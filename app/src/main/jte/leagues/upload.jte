@param alley.app.web.http.Page p
@param long id
@param int week
<form class="stack upload" hx-post="/desk/leagues/${id}/import" hx-trigger="change, submit" hx-encoding="multipart/form-data" hx-target="find .changes" hx-sync="this:queue last">
  <input type="hidden" name="week" value="${week}">
  @if(week == 0)
    <label>${p.t("league.help.settings")}<input type="file" name="settings"></label>
    <label>${p.t("league.help.roster")}<input type="file" name="roster"></label>
  @endif
  <label>${p.t(week == 0 ? "league.help.scores" : "league.week-sheet")}<input type="file" name="scores"></label>
  <div class="row wrap">@template.hints(p = p)</div>
  <label class="check"><input type="checkbox" name="fill-down">${p.t("sheets.help.fill-down")}</label>
  <label class="check"><input type="checkbox" name="add-bowlers">${p.t("league.help.add-bowlers")}</label>
  <div class="changes stack" role="status"></div>
</form>
