@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
!{League league = it.league(); Standings standings = it.standings(); var splits = league.settings().weeks(Setting.SPLIT_AFTER).stream().filter(after -> after < it.week()).toList();}
<header class="masthead"><h1>${league.name()}</h1>
  <p>${league.label(it.week(), p.language())}@if(league.date(it.week()) != null) · ${p.day(league.date(it.week()))}@endif @if(!splits.isEmpty()) · ${p.t("league.since", splits.get(splits.size() - 1) + 1)}@endif</p>
  <p class="soft on-screen">${p.t("league.tap")}</p>
</header>
@if(league.settings().isClub())
  @template.leagues.club(p = p, it = it)
@else
  @template.leagues.teams(p = p, it = it)
@endif
!{var lists = Highs.of(standings);}
@if(!lists.isEmpty())
  <section class="card"><h2>${p.t("league.highs")}</h2><div class="highs">
    @for(Highs list : lists)
      <div><h3>${p.t(list.ofTeams() ? "league.team-high" : "common.plain", p.t("league.highs." + list.kind().name()))}</h3>
        <table><tbody>@for(var mark : list.top())<tr><td class="name">${mark.name()}</td><td class="number">${list.kind() == Highs.Kind.IMPROVED ? "+" : ""}${mark.value()}</td></tr>@endfor</tbody></table>
        @if(!list.leftOff().isEmpty())<small>${p.t("league.left-off", list.minimum(), String.join(", ", list.leftOff().stream().limit(5).map(mark -> mark.name() + " " + mark.value()).toList()) + (list.leftOff().size() > 5 ? " …" : ""))}</small>@endif
      </div>
    @endfor
  </div></section>
@endif
@if(!league.settings().isClub())
  <section class="card"><h2>${p.t("league.rosters")}</h2><div class="rosters">
    @for(var team : it.rosters().entrySet())
      <table><thead><tr><th>${team.getKey().isEmpty() ? p.t("league.substitutes") : team.getKey()}</th><th class="number">${p.t("league.avg")}</th><th class="number">${p.t("league.hdcp")}</th><th class="number">${p.t("league.pins")}</th><th class="number">${p.t("league.gms")}</th></tr></thead>
        <tbody>@for(var bowler : team.getValue())
          !{Starter next = standings.starter(bowler.bowler(), java.util.List.of());}
          <tr data-bowler="${bowler.bowler()}"><td class="name">${bowler.bowler()}</td>
            <td class="number">@template.leagues.sum(it = Workings.shown(next.average()), why = it.why().of(next.average()))</td>
            <td class="number">@template.leagues.sum(it = next.handicap(), why = it.why().handicap(next))</td><td class="number">${bowler.pins()}</td><td class="number">${bowler.games()}</td></tr>
        @endfor</tbody>
      </table>
    @endfor
  </div></section>
@endif
