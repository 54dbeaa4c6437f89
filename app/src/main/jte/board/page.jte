@import alley.app.web.http.Page
@import alley.app.web.lanes.BoardRoutes
@param Page p
@param BoardRoutes.Shown it
@template.base(p = p, title = p.t("board.lane", it.lanes().get(0).name()), kind = "board", assets = new String[] {"sheet.css", "board.css"}, body = @`
  <main data-live="${it.stream()}">@template.board.lanes(p = p, it = it.lanes())</main>
  @if(it.watchLink().isPresent())
    <aside class="watch"><span>${p.t("board.watch")}</span>@template.qr(link = it.watchLink().get(), label = it.watchLink().get())</aside>
  @endif
  <nav class="tools" aria-label="${p.t("web.menu")}">
    <a href="/">${p.t("web.lanes")}</a>
    <a href="${it.oddsLink()}">${p.t(it.withOdds() ? "odds.hide" : "odds.show")}</a>
    <button class="link" data-do="full-screen">${p.t("board.full-screen")}</button>
    <button class="link" data-do="print">${p.t("web.print")}</button>
    @template.preferences(p = p)
  </nav>
`)
