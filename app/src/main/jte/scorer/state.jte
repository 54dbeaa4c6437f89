@import alley.app.web.http.Page
@import alley.app.web.lanes.Keypad
@import alley.app.web.lanes.SheetText
@import alley.bowling.Game
@import alley.bowling.Match
@param Page p
@param alley.app.lanes.Scoreboard it
!{Match match = it.match(); Game game = match.isComplete() ? null : match.player(match.up().getAsInt()).game(); var cheers = SheetText.cheers(it, p);}
<div class="state" data-match="${it.id()}" data-game="${it.stored().number()}" data-version="${it.version()}" data-say="${SheetText.announcement(it, p)}"
     data-legal="${game == null ? "" : String.join(" ", Keypad.legal(game))}" data-rack="${game == null ? "" : Keypad.rack(game)}"
     data-can="${match.canUndo() ? "undo" : ""} ${match.canRedo() ? "redo" : ""}">
  <header>
    <p class="about">${p.t("board.lane", it.stored().lane())} · ${p.t("board.game", it.stored().number())}@if(game != null && !game.canStrike()) · ${p.t("scorer.standing", game.standing())}@endif</p>
    <h1>${SheetText.status(it, p)}</h1>
    @if(!cheers.isEmpty())<p class="cheer" aria-hidden="true">${cheers.get(0)}!</p>@endif
  </header>
  @template.board.sheet(p = p, it = it, editable = true)
</div>
