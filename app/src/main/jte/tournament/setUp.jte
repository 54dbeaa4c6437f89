@import alley.app.tournament.ui.TournamentPages
@import alley.app.web.http.Page
@param Page p
@param TournamentPages.EventsSetUp it
@if(!it.leagues().isEmpty())
  <form class="card row wrap" hx-post="${it.path()}/from-league">
    <label>${p.t("tournament.from-league")}<select name="league">@for(var league : it.leagues())<option value="${league.id()}">${league.name()}</option>@endfor</select></label>
    <button>${p.t("tournament.enter-them")}</button>
  </form>
@endif
@template.competitions.ruleList(p = p, it = it.events())
