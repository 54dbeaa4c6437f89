@import alley.app.arcade.Levels
@import alley.app.web.http.Page
@import alley.app.web.pocket.PocketFiles
@param Page p
@param Integer it
<!doctype html>
<html lang="${p.language().tag()}">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <title>${p.t("wings.title")} · Alley</title>
    <link rel="icon" href="icon.svg">
    <link rel="stylesheet" href="base.css">
    <link rel="stylesheet" href="wings.css">
    <script type="module" src="taps.js"></script>
    <script type="module" src="wings.js"></script>
</head>
<body class="site">
<header class="top"><a class="brand" href="./"><img src="icon.svg" alt="" width="30" height="30">${p.t("pocket.back")}</a></header>
<main><div class="arcade">
    @template.wings.game(p = p, level = it, sign = @`
        @template.wings.playing(p = p, next = it < Levels.COUNT ? PocketFiles.wingsPage(p.language(), it + 1) : "", afterAWin = @`
            <p id="verdict" data-when="won" role="status" data-best="${p.t("pocket.new-best")}"></p>
        `)
    `)
    <aside id="scores" class="stack">
        <nav class="card levels" aria-labelledby="levels">
            <h2 id="levels">${p.t("wings.levels")}</h2>
            @for(int level = 1; level <= Levels.COUNT; level++)<a class="button" href="${PocketFiles.wingsPage(p.language(), level)}" data-level="${level}" aria-current="${level == it ? "page" : null}">${level}<small></small></a>@endfor
        </nav>
    </aside>
</div></main>
</body>
</html>
