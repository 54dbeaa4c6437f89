@import alley.app.web.http.Page
@import alley.app.web.lanes.ScorerRoutes
@import alley.bowling.Match
@import alley.bowling.Player
@import alley.bowling.Team
@param Page p
@param alley.app.lanes.Scoreboard it
!{Match match = it.match(); String changes = ScorerRoutes.path(it) + "/changes"; String series = "/score/" + it.stored().seriesId();}
<h2 id="dialog-title">${p.t("scorer.bowlers")}</h2>
<div class="stack" hx-swap="none">
  @if(!match.isComplete() && match.lineUp().size() > 1)
    <button hx-post="${changes}?action=skip&amp;version=${it.version()}">${p.t("scorer.skip")}: ${match.player(match.up().getAsInt()).name()}</button>
  @endif
  @for(int number = 0; number < match.players().size(); number++)
    !{Player player = match.player(number);}
    @if(!player.hasLeft())
      <details name="bowler">
        <summary>${player.name()}</summary>
        <form class="stack" hx-post="${changes}?player=${number}">
          @if(player.isBaker())
            <select name="seat" aria-label="${p.t("scorer.bowlers")}">
              @for(int seat = 0; seat < player.bowlers().size(); seat++)<option value="${seat}">${player.bowlers().get(seat).name()}</option>@endfor
            </select>
          @endif
          <label>${p.t("scorer.new-name")}<input name="value" required maxlength="40" autocomplete="off"></label>
          <div class="row"><button name="action" value="rename">${p.t("scorer.rename")}</button><button name="action" value="replace">${p.t("scorer.replace")}</button></div>
          <small>${p.t("scorer.name-help")}</small>
        </form>
        <form class="row" hx-post="${changes}?player=${number}">
          <label>${p.t("desk.handicap")}<input name="handicap" type="number" min="-300" max="300" value="${player.handicap()}"></label>
          <button name="action" value="handicap">${p.t("web.save")}</button>
          <button name="action" value="remove" class="danger">${p.t("scorer.remove")}</button>
        </form>
      </details>
    @endif
  @endfor
  <details name="bowler">
    <summary>${p.t("scorer.add")}</summary>
    <form class="stack" hx-post="${changes}?action=add">
      <label>${p.t("desk.name")}<input name="value" required maxlength="40" autocomplete="off"></label>
      <div class="row">
        @if(!match.teams().isEmpty())
          <label>${p.t("desk.team")}<select name="team">@for(Team team : match.teams())<option value="${team.name()}">${team.name()}</option>@endfor<option value="">–</option></select></label>
        @endif
        <label>${p.t("desk.handicap")}<input name="handicap" type="number" min="-300" max="300"></label>
      </div>
      <button class="primary">${p.t("scorer.add")}</button>
    </form>
  </details>
  <button hx-get="${ScorerRoutes.path(it)}/next" hx-target="#dialog" hx-swap="innerHTML">${p.t("scorer.next-game")}</button>
  @if(it.stored().number() > 1)
    <p>${p.t("scorer.earlier")} @for(int game = 1; game < it.stored().number(); game++)<a href="${series}?game=${game}">${p.t("board.game", game)}</a> @endfor</p>
  @endif
  <p class="row"><a href="/matches/${it.id()}">${p.t("desk.board")}</a><a href="/">${p.t("web.lanes")}</a>@template.preferences(p = p)</p>
</div>
