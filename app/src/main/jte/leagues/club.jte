@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
!{Settings settings = it.league().settings();}
<section class="card scroll"><h2>${p.t("league.tonight")}</h2>
  <table id="standings">
    <thead><tr><th>#</th><th>${p.t("desk.name")}</th><th>${p.t("games.title")}</th><th class="number">${p.t("league.hdcp")}</th><th class="number">${p.t("board.total")}</th></tr></thead>
    <tbody>@for(ClubRank rank : ClubRank.of(it.standings()))
      <tr><td>${rank.place()}</td><td class="name"><b>${rank.member().bowler()}</b>@if(rank.member().guest()) <small>${p.t("league.guest")}</small>@endif</td>
        <td>${String.join(" ", rank.games().stream().map(game -> game.toString()).toList())}</td><td class="number">${rank.member().handicap()}</td>
        <td class="number"><b>@template.leagues.sum(it = rank.total(), why = p.t("league.why.club", String.join(" + ", rank.games().stream().map(game -> "" + settings.withHandicap(game, rank.member().handicap())).toList()), rank.total(), rank.member().handicap(), settings.whole(Setting.CAP)))</b></td></tr>
    @endfor</tbody>
  </table>
</section>
<section class="card scroll"><h2>${p.t("league.season-table")}</h2>
  <table id="season">
    <thead><tr>@for(String heading : it.tables().bowlers().headings())<th class="${heading.equals("desk.name") ? null : "number"}">${p.t(heading)}</th>@endfor</tr></thead>
    <tbody>@for(var bowler : it.standings().bowlers())
      <tr><td class="name">${bowler.bowler()}</td><td class="number"><b>@template.leagues.sum(it = Workings.shown(bowler.average(settings)), why = it.why().of(bowler.average(settings)))</b></td>
        <td class="number">${bowler.pins()}</td><td class="number">${bowler.games()}</td><td class="number">${bowler.bests().game()}</td><td class="number">${bowler.low()}</td>
        <td class="number">@template.leagues.sum(it = it.tables().attendance(bowler), why = p.t("stats.of", bowler.nights(), it.standings().nights()))</td></tr>
    @endfor</tbody>
  </table>
</section>
