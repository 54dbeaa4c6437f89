@import alley.app.web.http.Page
@param Page p
@param java.util.List<alley.app.lanes.Scoreboard> it
@if(it.isEmpty())<p class="card empty">${p.t("desk.no-lanes")}</p>@endif
@for(int at = 0; at < it.size(); at++)
  !{var sheet = it.get(at); var match = sheet.match(); String board = "/lanes/" + Page.encode(sheet.stored().lane());}
  <article class="card">
    <header>
      <h2>${p.t("board.lane", sheet.stored().lane())}</h2>
      <small>${p.t("board.game", sheet.stored().number())}@if(match.isComplete()) · ${p.t("desk.finished")}@endif</small>
    </header>
    <ul>
      @for(int number = 0; number < match.players().size(); number++)
        !{var player = match.player(number);}
        <li class="${match.up().orElse(-1) == number ? "up" : null}"><span>${player.name()}</span>
          <progress max="10" value="${player.game().isComplete() ? 10 : player.game().frameNumber() - 1}" aria-label="${p.t("terms.frame.name")}"></progress><b>${player.total()}</b></li>
      @endfor
    </ul>
    <footer>
      <a id="board-${sheet.id()}" class="button" href="${board}">${p.t("desk.board")}</a>
      @if(p.host())
        <a id="score-${sheet.id()}" class="button" href="/score/${sheet.stored().seriesId()}">${p.t("desk.score")}</a>
        <a id="qr-${sheet.id()}" class="button" href="/desk/series/${sheet.stored().seriesId()}">${p.t("desk.qr")}</a>
        @if(match.isComplete())<button id="next-${sheet.id()}" class="primary" hx-post="/desk/matches/${sheet.id()}/next">${p.t("scorer.next-game")}</button>@endif
      @endif
      @if(at + 1 < it.size())
        <a id="pair-${sheet.id()}" class="button" href="${board}?with=${Page.encode(it.get(at + 1).stored().lane())}">${p.t("desk.pair", it.get(at + 1).stored().lane())}</a>
      @endif
    </footer>
  </article>
@endfor
