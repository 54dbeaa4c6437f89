@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
@template.layout(p = p, title = p.t("league.recaps"), assets = new String[] {"league.css"}, body = @`
<div class="title on-screen"><h1>${p.t("league.recaps")}</h1><a class="button" href="/leagues/${it.league().id()}?week=${it.week()}">${p.t("league.standings")}</a><button data-do="print">${p.t("web.print")}</button></div>
@for(var pair : it.pairs())@template.leagues.recap(p = p, it = it, pair = pair)@endfor
`)
