@param alley.app.web.http.Page p
@param alley.app.web.competitions.WeekRoutes.Week it
@param boolean swap
!{var missing = alley.app.leagues.Missing.of(it.league(), it.standings());}
<ul id="missing" class="plain" hx-swap-oob="${swap ? "true" : null}">
  @for(var each : missing)<li class="bad">${p.say(each)}</li>@endfor
  @if(missing.isEmpty())<li>${p.t("league.complete")}</li>@endif
</ul>
