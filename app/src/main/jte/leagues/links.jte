@param alley.app.web.http.Page p
@param long id
<p class="row wrap on-screen">
  <a class="button" href="/leagues/${id}">${p.t("league.standings")}</a>
  @if(p.host())<a class="button" href="/desk/leagues/${id}/weeks">${p.t("league.scores")}</a><a class="button" href="/desk/leagues/${id}">${p.t("league.set-up")}</a>@endif
</p>
