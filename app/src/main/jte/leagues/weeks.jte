@param alley.app.web.http.Page p
@param alley.app.leagues.League it
@param int now
<nav class="weeks" aria-label="${p.t("league.week")}">
  @for(int week = 1; week <= Math.min(alley.bowling.league.Season.MOST_WEEKS, Math.max(now, it.season().lastWeek() + 1)); week++)
    <a class="button${week == now ? " primary" : week <= it.published() ? " done" : ""}" href="${alley.app.web.competitions.WeekRoutes.path(it.id(), week)}" aria-label="${it.label(week, p.language())}">${week}</a>
  @endfor
</nav>
