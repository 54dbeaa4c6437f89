@import alley.app.web.competitions.SheetView
@import alley.app.web.http.Page
@param Page p
@param SheetView it
<header class="masthead${p.host() ? " under-tabs" : ""}">
  <h1>${it.name()}</h1>
  <p>${String.join(" · ", it.about())}</p>
  @if(it.week() >= 0)<p class="soft on-screen">${p.t(it.week() == 0 ? "league.no-standings-yet" : "league.tap")}</p>@endif
</header>
<div class="sheet-body stack">${it.body()}</div>
<p class="printed soft on-paper">${it.printed()}</p>
