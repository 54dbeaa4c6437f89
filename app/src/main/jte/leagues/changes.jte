@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueSetUpRoutes.Changes it
@if(it.fault().isPresent())
  <p class="bad">${p.say(it.fault().get())}</p>
@else
  <ul class="plain">@for(var change : it.changes())<li>${p.say(change)}</li>@endfor</ul>
  @if(!it.stored())<p><button type="button" class="primary" hx-post="/desk/leagues/${it.league()}/import?store" hx-target="closest .changes">${p.t("import.go")}</button></p>@endif
@endif
