@import alley.app.web.competitions.CompetitionRoutes
@import alley.app.web.http.Page
@param Page p
@param CompetitionRoutes.Sheet it
@template.layout(p = p, title = p.t("league.recaps"), assets = new String[] {"league.css"}, body = @`
    <div class="title on-screen">
        <h1>${p.t("league.recaps")} <small class="about">${String.join(" · ", it.about())}</small></h1>
        <a class="button" href="/leagues/${it.header().id()}?week=${it.week()}">${p.t("league.standings")}</a><button data-do="print">${p.t("web.print")}</button>
    </div>
    ${it.recaps().orElse(it.body())}
`)
