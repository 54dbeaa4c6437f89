@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
!{var next = Schedule.Pairing.of(it.league().week(it.week() + 1));}
<section class="card scroll"><h2>${p.t("league.standings")}</h2>
  <table id="standings">
    <thead><tr><th>#</th><th>${p.t("desk.team")}</th><th class="number">${p.t("league.points")}</th><th class="number">${p.t("league.this-week")}</th><th class="number">${p.t("league.total-pins")}</th>
      <th class="number wide">${p.t("league.scratch-pins")}</th><th class="number wide">${p.t("stats.high")}</th><th class="number wide">${p.t("stats.high-series")}</th></tr></thead>
    <tbody>@for(TeamSeason team : it.standings().teams())
      <tr><td>${team.place()}</td><td class="name"><b>${team.team()}</b></td>
        <td class="number"><b>@template.leagues.sum(it = Workings.points(team.points()), why = it.why().of(team))</b></td>
        <td class="number">@template.leagues.sum(it = Workings.points(it.tables().weekPoints(team)), why = it.why().of(it.awards(team)))</td>
        <td class="number">${team.totalPins()}</td><td class="number wide">${team.scratchPins()}</td><td class="number wide">${team.bests().game()}</td><td class="number wide">${team.bests().series()}</td></tr>
    @endfor</tbody>
  </table>
</section>
<div class="results">
  @if(!it.pairs().isEmpty())
    <section class="card scroll"><h2>${p.t("league.results")}</h2>
      <table><thead><tr><th class="wide">${p.t("desk.lane")}</th><th>${p.t("desk.team")}</th>@for(int game = 1; game <= it.league().settings().games(); game++)<th class="number">${game}</th>@endfor<th class="number">${p.t("board.total")}</th><th class="number">${p.t("league.points")}</th></tr></thead>
        @for(var pair : it.pairs())<tbody class="pair">@for(Recap recap : pair)
          <tr><td class="wide">${recap.card().lane() == 0 ? "" : "" + recap.card().lane()}</td><td class="name">${recap.card().team()}@if(recap.card().opponent().isEmpty()) <small>${p.t("league.bye")}</small>@endif</td>
            @for(TeamGame game : recap.games())<td class="number">@if(game.isBowled())${game.total()}@else<small>${p.t("league.state." + game.state().name())}</small>@endif</td>@endfor
            <td class="number">${recap.total()}</td><td class="number"><b>@template.leagues.sum(it = Workings.points(recap.points()), why = it.why().of(recap.awards()))</b></td></tr>
        @endfor</tbody>@endfor
      </table>
    </section>
  @endif
  @if(!next.isEmpty())
    <section class="card"><h2>${p.t("league.next-week")}@if(it.league().date(it.week() + 1) != null) <small>${p.day(it.league().date(it.week() + 1))}</small>@endif</h2>
      <table><tbody>@for(var pairing : next)<tr><td>@if(pairing.lane() > 0)${pairing.lane()}–${pairing.lane() + 1}@endif</td><td class="name">${pairing.team()}</td><td class="name">${pairing.opponent().isEmpty() ? p.t("league.bye") : pairing.opponent()}</td></tr>@endfor</tbody></table>
    </section>
  @endif
</div>
