@import alley.app.web.competitions.CompetitionRoutes
@import alley.app.web.http.Page
@param Page p
@param CompetitionRoutes.Sheet it
<header class="masthead${p.host() ? " under-tabs" : ""}">
    <h1>${it.header().name()}</h1>
    <p>${String.join(" · ", it.about())}</p>
    <p class="soft on-screen">${p.t(it.week() == 0 ? "league.no-standings-yet" : "league.tap")}</p>
</header>
${it.body()}
