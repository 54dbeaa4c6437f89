@import alley.app.web.http.Page
@import alley.app.web.lanes.DeskRoutes
@param Page p
@param DeskRoutes.Handover it
!{var stored = it.sheet().stored();}
@template.layout(p = p, title = p.t("board.lane", stored.lane()), body = @`
  <h1>${p.t("board.lane", stored.lane())}</h1>
  <p>${it.names()}</p>
  <div class="columns">
    <section class="card stack">
      <h2>${p.t("desk.scan-to-score")}</h2>
      @if(it.link().isPresent())
        @template.qr(link = it.link().get(), label = p.t("desk.scan-to-score"))
        <p>${p.t("desk.scan-help")}</p>
        <a id="scorer-link" class="address" href="${it.link().get()}">${it.link().get()}</a>
        <a href="/desk/phones">${p.t("desk.trouble")}</a>
      @else
        <p>${p.t("desk.phones-closed")}</p>
        <button class="primary" hx-post="/desk/phones?series=${stored.seriesId()}">${p.t("desk.let-phones-join")}</button>
      @endif
      <button class="danger" hx-post="/desk/series/${stored.seriesId()}/revoke" hx-confirm="${p.t("desk.revoke-sure")}">${p.t("desk.revoke")}</button>
    </section>
    <section class="card stack">
      <h2>${p.t("desk.on-this-screen")}</h2>
      <a class="button primary" href="/score/${stored.seriesId()}">${p.t("desk.score")}</a>
      <a class="button" href="/lanes/${Page.encode(stored.lane())}">${p.t("desk.board")}</a>
      <p>${p.t("desk.tv-help")}</p>
    </section>
  </div>
`)
