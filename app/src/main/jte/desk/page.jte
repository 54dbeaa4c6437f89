@import alley.app.web.desk.DeskRoutes
@import alley.app.web.desk.DeskTab
@import alley.app.web.http.Page
@param Page p
@param DeskRoutes.DeskPage it
@template.desk.frame(p = p, tab = DeskTab.LANES, body = @`
  @if(it.rescued().isPresent())
    <p class="notice">${it.rescued().get()} <a href="/desk/backups">${p.t("desk.restore-title")}</a></p>
  @endif
  @if(it.firstRun().isPresent())
    @template.desk.firstRun(p = p, it = it.firstRun().get(), openPlay = it.openPlay())
  @else
    <div class="toolbar">
      <a class="button primary" href="/desk/start">${p.t("desk.start")}</a>
      @template.desk.openPlay(p = p, on = it.openPlay())
    </div>
  @endif
  @if(it.unreachable())
    <p class="notice">${p.t("desk.phones-closed")} <a href="/desk/phones">${p.t("desk.let-phones-join")}</a></p>
  @endif
  <div class="lanes" data-live="/live">@template.desk.lanes(p = p, it = it.lanes())</div>
  <p class="soft"><a href="/desk/backups">${it.latestBackup()}</a></p>
`)
