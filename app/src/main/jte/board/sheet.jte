@import alley.app.web.http.Page
@import alley.app.web.lanes.ScorerRoutes
@import alley.app.web.lanes.SheetText
@import alley.bowling.Frame
@import alley.bowling.Game
@import alley.bowling.Match
@import alley.bowling.Player
@import alley.bowling.Team
@param Page p
@param alley.app.lanes.Scoreboard it
@param boolean editable
!{Match match = it.match(); boolean series = it.series().gameNumber() > 1; var winners = match.isComplete() && match.lineUp().size() > 1 ? match.leaders() : java.util.List.<Player>of();}
<div class="sheet balls-${match.rules().ballsPerFrame()}">
  @for(int number = 0; number < match.players().size(); number++)
    !{Player player = match.player(number); Game game = player.game(); var frames = game.frames(); boolean up = match.up().orElse(-1) == number;}
    <div class="slot"><section class="line${up ? " up" : ""}${player.hasLeft() ? " left" : ""}${winners.contains(player) ? " winner" : ""}" aria-label="${player.name()}">
      <div class="who">
        <h2><span class="${alley.app.text.Columns.width(player.name()) > 13 ? "long" : null}">${player.name()}</span></h2>
        <p>@if(player.hasLeft())<span>${p.t("board.left")}</span>@elseif(player.isBaker())<span>${player.bowler().name()}</span>@elseif(player.team().isPresent())<span>${player.team().get()}</span>@endif
          @if(player.handicap() != 0)<span>${p.t("board.handicap", SheetText.signed(player.handicap()))}</span>@endif</p>
      </div>
      <ol class="frames">
        @for(int f = 1; f <= Game.FRAMES; f++)
          !{Frame frame = f <= frames.size() ? frames.get(f - 1) : null;}
          <li class="frame${up && game.frameNumber() == f ? " now" : ""}" aria-hidden="${frame == null ? "true" : "false"}">
            <span class="boxes" aria-hidden="true"><small>${f}</small>@template.board.boxes(frame = frame, count = SheetText.boxes(match.rules(), f))</span>
            <b aria-hidden="true">@if(frame != null && frame.total().isPresent())${frame.total().getAsInt()}@endif</b>
            @if(frame != null && editable)
              <button id="frame-${number}-${f}" hx-get="${ScorerRoutes.path(it)}/frame?player=${number}&amp;frame=${f}" hx-target="#dialog" aria-label="${SheetText.spoken(frame, p)}"></button>
            @elseif(frame != null)
              <span class="unseen">${SheetText.spoken(frame, p)}</span>
            @endif
          </li>
        @endfor
      </ol>
      <div class="sum">
        <b><span class="unseen">${p.t("board.total")} </span>${player.total()}</b>
        <p>@if(!game.isComplete() && !player.hasLeft())<span>${p.t("board.max", game.max() + player.handicap())}</span>@endif
          @if(series)<span>${p.t("board.series", it.series().total(player))}</span>@endif</p>
      </div>
    </section></div>
  @endfor
</div>
@if(!match.teams().isEmpty())
  <ul class="teams">
    @for(Team team : match.teams())
      <li><span class="name">${team.name()}</span>
        <small>@if(team.handicap() != 0)<span>${p.t("board.handicap", SheetText.signed(team.handicap()))}</span>@endif
          @if(series)<span>${p.t("board.series", it.series().total(team))}</span>@endif</small>
        <b>${team.total()}</b></li>
    @endfor
  </ul>
@endif
@if(!it.notes().isEmpty())
  <ul class="notes">
    @for(var note : it.notes())
      <li><span>${note.team()}</span> <b>${p.t("league.points-now", alley.app.leagues.Workings.points(note.points()))}</b>
        @for(var seat : note.blind())<small>${seat.bowler()} ${p.t("league.kind." + seat.score().kind().name())} ${seat.pins()}</small> @endfor
        @if(!note.provisional().isEmpty())<small>${p.t("league.provisional", String.join(", ", note.provisional()))}</small>@endif</li>
    @endfor
  </ul>
@endif
