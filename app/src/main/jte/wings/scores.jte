@import alley.app.arcade.Levels
@import alley.app.web.arcade.WingsRoutes
@import alley.app.web.http.Page
@param Page p
@param WingsRoutes.WingsLevelPage it
<nav class="card levels" aria-labelledby="levels">
  <h2 id="levels">${p.t("wings.levels")}</h2>
  @for(int level = 1; level <= Levels.COUNT; level++)
    <a class="button" href="/wings?level=${level}" aria-current="${level == it.level() ? "page" : null}" title="${Levels.title(level, p.language())}">${level}@if(it.best().containsKey(level))<small>★ ${it.best().get(level)}</small>@endif</a>
  @endfor
  @if(!it.best().isEmpty())<p class="soft">${p.t("wings.best-of", it.player())}</p>@endif
</nav>
<section class="card stack">
  <h2>${p.t("wings.high-scores")}</h2>
  @if(it.highScores().isEmpty())<p class="soft">${p.t("wings.no-scores")}</p>@endif
  <table hidden="${it.highScores().isEmpty()}">
    <thead><tr><th>${p.t("wings.name")}</th><th class="number">${p.t("wings.score")}</th><th class="number">${p.t("wings.time")}</th><td></td></tr></thead>
    <tbody>
    @for(var win : it.highScores())
      <tr>
        <td class="player">${win.player()}</td><td class="number"><b>${win.score()}</b></td><td class="number soft">${p.t("wings.seconds", win.seconds())}</td>
        <td class="number"><a href="/wings?watch=${win.id()}">${p.t("wings.watch")}</a>
          @if(p.host())<button class="link" hx-post="/desk/wings/${win.id()}/remove" hx-confirm="${p.t("wings.remove-sure", win.player())}" aria-label="${p.t("web.delete")}">✕</button>@endif</td>
      </tr>
    @endfor
    </tbody>
  </table>
</section>
