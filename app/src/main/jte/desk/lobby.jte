@import alley.app.web.lanes.LaneCard
@param alley.app.web.http.Page p
@param java.util.List<LaneCard> it
@template.layout(p = p, title = p.t("web.lanes"), assets = new String[] {"desk.css"}, body = @`
  <h1>${p.t("web.lanes")}</h1>
  @if(it.isEmpty())<p class="soft">${p.t("desk.lobby-help")}</p>@endif
  <div class="lanes" data-live="/live">@template.desk.lanes(p = p, it = it)</div>
`)
