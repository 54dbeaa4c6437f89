@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
@param java.util.List<Recap> pair
<section class="card recap">
  <p class="soft">${it.league().title(it.week(), p.language())}</p>
  <div class="columns">@for(Recap recap : pair)
    <div class="scroll"><h2>${recap.card().team()} @if(recap.card().lane() > 0)<small>${p.t("board.lane", recap.card().lane())}</small>@endif</h2>
      <table>
        <thead><tr><th>${p.t("desk.name")}</th><th class="number">${p.t("league.avg")}</th><th class="number">${p.t("league.hdcp")}</th>@for(int game = 1; game <= recap.games().size(); game++)<th class="number">${game}</th>@endfor<th class="number">${p.t("board.total")}</th></tr></thead>
        <tbody>
          @for(int row = 0; row < recap.card().lines().size(); row++)
            !{int number = row; Line line = recap.card().lines().get(row); Starter starter = recap.starters().get(row); var seats = recap.games().stream().map(game -> game.seatOf(number)).toList();}
            <tr data-bowler="${line.bowler()}"><td class="name">${line.bowler().isEmpty() ? "–" : line.bowler()}</td>
              @if(line.bowler().isEmpty())<td></td><td></td>@else
                <td class="number">@template.leagues.sum(it = Workings.shown(starter.average()), why = it.why().of(starter.average()))</td>
                <td class="number">@template.leagues.sum(it = starter.handicap(), why = it.why().handicap(starter))</td>
              @endif
              @for(var seat : seats)<td class="number">@if(seat.isPresent() && seat.get().score().kind() == Score.Kind.BOWLED)${seat.get().pins()}@elseif(seat.isPresent())@template.leagues.sum(it = seat.get().score().toString().substring(0, 1) + seat.get().pins(), why = it.why().of(seat.get()))@endif</td>@endfor
              <td class="number">${seats.stream().flatMap(seat -> seat.stream()).mapToInt(Seat::pins).sum()}</td></tr>
          @endfor
          <tr><th colspan="3">${p.t("league.scratch")}</th>@for(TeamGame game : recap.games())<td class="number">${game.scratch()}</td>@endfor<td class="number">${recap.scratch()}</td></tr>
          <tr><th colspan="3">${p.t("desk.handicap")}</th>@for(TeamGame game : recap.games())<td class="number">@template.leagues.sum(it = game.handicap(), why = it.why().handicap(game))</td>@endfor<td class="number">${recap.total() - recap.scratch()}</td></tr>
          <tr><th colspan="3">${p.t("board.total")}</th>@for(TeamGame game : recap.games())<td class="number"><b>${game.total()}</b></td>@endfor<td class="number"><b>${recap.total()}</b></td></tr>
          <tr><th colspan="3">${p.t("league.points")}: ${Workings.points(recap.points())}</th>@for(int game = 1; game <= recap.games().size() + 1; game++)
            !{int which = game % (recap.games().size() + 1); var awards = recap.awards().stream().filter(award -> award.game() == which).toList();}
            <td class="number">@template.leagues.sum(it = Workings.points(awards.stream().mapToDouble(Award::points).sum()), why = it.why().of(awards))</td>
          @endfor</tr>
        </tbody>
      </table>
    </div>
  @endfor</div>
</section>
