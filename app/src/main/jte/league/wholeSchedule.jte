@import alley.app.league.ui.ScheduleRoutes
@import alley.app.web.http.Page
@param Page p
@param ScheduleRoutes.WholeSchedule it
@if(it.tables().isEmpty())<section class="empty"><p>${p.t("league.no-schedule")}</p></section>@endif
@if(!it.teams().isEmpty())
  <section class="card"><h2>${p.t("league.the-teams")} <small class="on-screen">${p.t("league.team-calendar")}</small></h2>
    <p class="team-list">@for(var team : it.teams())<a href="${team.path()}">${team.label()}</a>@endfor</p>
  </section>
@endif
@template.competitions.tables(p = p, it = it.tables())
