@import alley.app.competitions.ui.SeasonSite
@import alley.app.web.http.Page
@param Page p
@param SeasonSite.SitePage it
<!doctype html>
<html lang="${p.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${it.sheet().title()}</title>
  @if(it.styles().isEmpty())<link rel="stylesheet" href="style.css">@else$unsafe{"<style>" + it.styles() + "</style>"}@endif
</head>
<body class="site alone"><main>
  @if(!it.menus().isEmpty())
    <nav class="card on-screen">@for(var menu : it.menus())
      <details open="${menu.links().size() <= 16}"><summary>${menu.title()}</summary><p class="links">@for(var link : menu.links())<a href="${link.path()}">${link.label()}</a>@endfor</p></details>
    @endfor</nav>
  @endif
  <div class="sheet-page stack">@template.competitions.sheet(p = p, it = it.sheet())</div>
  @if(it.recaps().isPresent())<div class="stack on-screen"><h2>${p.t("league.recaps")}</h2>${it.recaps().get()}</div>@endif
</main></body>
</html>
