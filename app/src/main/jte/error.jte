@param alley.app.web.http.Page p
@param String it
@template.layout(p = p, title = p.t("web.sorry"), body = @`
  <section class="card narrow">
    <h1>${p.t("web.sorry")}</h1>
    <p>${it}</p>
    <a class="button" href="/">${p.t("web.home")}</a>
  </section>
`)
