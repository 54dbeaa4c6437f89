@param alley.app.web.http.Page p
@param alley.app.web.desk.StartView it
@template.base(p = p, title = p.t("board.lane", it.lane()), kind = "site", assets = new String[] {"line-up.css", "line-up.js"}, body = @`
  <header class="top">
    <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="30" height="30">${p.t("board.lane", it.lane())}</a>
    @template.preferences(p = p)
  </header>
  <main><div class="start-page">
    <h1>${p.t("desk.who-bowls")}</h1>
    @template.desk.startForm(p = p, it = it, choosesLane = false)
  </div></main>
`)
