@import alley.app.competitions.ui.StandingsSheet
@import alley.app.web.http.Page
@param Page p
@param StandingsSheet it
<header class="masthead${p.host() ? " under-tabs" : ""}">
  <h1>${it.name()}</h1>
  <p>${String.join(" · ", it.about())}</p>
  @if(it.session() >= 0)<p class="soft on-screen">${p.t(it.session() == 0 ? "league.no-standings-yet" : "league.tap")}</p>@endif
</header>
<div class="sheet-body stack">${it.body()}</div>
<p class="printed soft on-paper">${it.printed()}</p>
