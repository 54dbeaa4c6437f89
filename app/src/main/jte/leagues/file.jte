@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
<!doctype html>
<html lang="${p.language().tag()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${it.league().title(it.week(), p.language())}</title>
$unsafe{"<style>" + it.styles() + "</style>"}
</head>
<body class="site"><main>
@template.leagues.sheet(p = p, it = it)
@if(!it.league().settings().isClub())<div class="stack on-screen"><h2>${p.t("league.recaps")}</h2>@for(var pair : it.pairs())@template.leagues.recap(p = p, it = it, pair = pair)@endfor</div>@endif
</main></body>
</html>
