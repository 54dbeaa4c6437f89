@import alley.app.competitions.ui.CompetitionRoutes
@import alley.app.competitions.ui.EditRoutes
@import alley.app.web.http.Page
@param Page p
@param CompetitionRoutes.StandingsPage it
@template.competitions.page(p = p, header = it.header(), title = it.sheet().title(), body = @`
  <div class="sheet-page stack">
    <div class="sheet-tools on-screen">
      @if(it.earlier() > 0)<a class="button" href="?week=${it.earlier()}">‹ ${p.say(it.header().labels().session(it.earlier()))}</a>@endif
      @if(it.later() > 0)<a class="button" href="?week=${it.later()}">${p.say(it.header().labels().session(it.later()))} ›</a>@endif
      @for(var link : it.links())<a class="button" href="${link.path()}">${link.label()}</a>@endfor
      @if(it.draft())<span class="bad">${p.t("league.draft")}</span><button class="primary" hx-post="${EditRoutes.path(it.header().id(), it.sheet().session())}/publish">${p.t("league.publish")}</button>@endif
    </div>
    @template.competitions.sheet(p = p, it = it.sheet())
  </div>
  <p class="row wrap on-screen">
    <button data-do="print">${p.t("web.print")}</button>
    @for(var link : it.downloads())<a class="button" href="${link.path()}">${link.label()}</a>@endfor
  </p>
`)
