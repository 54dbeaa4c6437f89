@import alley.app.web.http.Page
@param Page p
@param String title
@param String[] assets = new String[0]
@param gg.jte.Content body
@template.base(p = p, title = title, kind = "site", assets = assets, body = @`
  <header class="top">
    <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="30" height="30">Alley</a>
    <nav aria-label="${p.t("web.menu")}">
      <a href="/">${p.t(p.host() ? "desk.title" : "web.lanes")}</a>
      <a href="/bowlers">${p.t("bowlers.title")}</a>
      <a href="/leagues">${p.t("league.title")}</a>
      @if(p.host())
        <a href="/desk/matches">${p.t("desk.past")}</a>
        <a href="/desk/phones">${p.t("desk.phones")}</a>
      @endif
      <a href="/wings">${p.t("wings.title")}</a>
    </nav>
    @template.preferences(p = p)
  </header>
  <main>${body}</main>
`)
