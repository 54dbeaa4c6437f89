@import alley.app.web.competitions.CompetitionRoutes
@import alley.app.web.http.Page
@param Page p
@param CompetitionRoutes.Sheet it
<!doctype html>
<html lang="${p.language().tag()}">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${it.title()}</title>
    $unsafe{"<style>" + it.styles() + "</style>"}
</head>
<body class="site alone"><main>
    @template.competitions.sheet(p = p, it = it)
    @if(it.recaps().isPresent())<div class="stack on-screen"><h2>${p.t("league.recaps")}</h2>${it.recaps().get()}</div>@endif
</main></body>
</html>
