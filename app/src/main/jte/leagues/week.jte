@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.WeekRoutes.Week it
!{League league = it.league(); boolean club = league.settings().isClub(); var cards = it.cards(); boolean bowled = cards.stream().anyMatch(Card::hasScores); String date = java.util.Objects.toString(league.date(it.number()), java.time.LocalDate.now(java.time.ZoneId.systemDefault()).toString());}
@template.layout(p = p, title = league.name(), assets = new String[] {"league.css", "league.js"}, body = @`
<div class="title"><h1>${league.name()} · ${league.label(it.number(), p.language())}</h1>@template.leagues.links(p = p, id = league.id())</div>
@template.leagues.weeks(p = p, it = league, now = it.number())
@if(club && !bowled && cards.stream().noneMatch(card -> league.series(card).isPresent()))
  <details class="card" open="${league.season().week(it.number()).isEmpty()}"><summary>${p.t("league.draw")}</summary>
    <form class="stack" hx-post="${it.path()}/draw">
      <div class="ticks">@for(Member member : league.season().roster())
        <label class="check"><input type="checkbox" name="present" value="${member.bowler()}" checked="${cards.stream().flatMap(card -> league.lineUp(card).stream()).anyMatch(line -> line.bowler().equals(member.bowler()))}">${member.bowler()}</label>
      @endfor</div>
      <label>${p.t("league.new-guests")}<input name="guests"></label>
      <div class="row wrap">
        <label>${p.t("league.first-lane")}<input name="lane" type="number" min="1" value="${league.firstLane()}" required></label>
        <label>${p.t("league.lane-count")}<input name="lanes" type="number" min="1" max="120" value="${Math.max(1, (league.season().roster().size() + 3) / 4)}" required></label>
        <label>${p.t("games.date")}<input name="date" type="date" value="${date}"></label>
        <button class="primary">${p.t("league.draw-lanes")}</button>
      </div>
    </form>
  </details>
@elseif(!club)
  @if(league.settings().weeks(Setting.POSITION_ROUNDS).contains(it.number()))
    <p class="row wrap"><span>${p.t(league.season().week(it.number()).isEmpty() ? "league.position-round" : "league.position-round-fixed")}</span>
      @if(!bowled && !league.season().week(it.number()).isEmpty())<button hx-post="${it.path()}/pairings">${p.t("league.by-standings")}</button>@endif</p>
  @endif
  <details class="card" open="${cards.isEmpty()}"><summary>${p.t("league.pairings")}</summary>
    <form class="stack narrow" hx-post="${it.path()}/pairings">
      <label>${p.t("games.date")}<input name="date" type="date" value="${date}"></label>
      <table class="grid"><thead><tr><th>${p.t("desk.lane")}</th><th>${p.t("desk.team")}</th><th>${p.t("league.opponent")}</th></tr></thead><tbody>
        @for(var pairing : it.pairings())
          <tr><td class="short"><input name="lane" type="number" min="0" value="${pairing.lane()}" aria-label="${p.t("desk.lane")}"></td>
            @for(String side : java.util.List.of("team", "opponent"))
              <td><select name="${side}" aria-label="${p.t(side.equals("team") ? "desk.team" : "league.opponent")}"><option value="">–</option>
                @for(String team : league.season().teams())<option selected="${team.equals(side.equals("team") ? pairing.team() : pairing.opponent())}">${team}</option>@endfor</select></td>
            @endfor</tr>
        @endfor
      </tbody></table>
      <button class="primary">${p.t("league.save-pairings")}</button>
    </form>
  </details>
@endif
@if(cards.stream().anyMatch(card -> !card.hasScores() && card.isPending(0) && league.series(card).isEmpty()))
  <p class="row wrap"><button class="primary" hx-post="${it.path()}/start" hx-sync="main:queue last" data-needs-saving>${p.t("league.start")}</button><span class="soft">${p.t("league.start-help")}</span></p>
@endif
@if(!cards.isEmpty())<p class="soft">${p.t(club ? "league.club-grid-help" : "league.grid-help")}</p>@endif
<div class="cards">
  @for(Card card : cards)
    <form class="card stack score-card" hx-post="${it.path()}/card" hx-trigger="change, submit" hx-target="find .stamp" hx-sync="main:queue all" autocomplete="off" data-team="${card.key()}">
      <div class="title"><h2>${card.team()} <small>@if(card.lane() > 0)${p.t("board.lane", card.lane())}@endif @if(!club) · ${card.opponent().isEmpty() ? p.t("league.bye") : p.t("league.against", card.opponent())}@endif</small></h2></div>
      @if(league.series(card).isPresent())<p><a href="/score/${league.series(card).get()}">${p.t("desk.score")}</a> · <a href="/desk/series/${league.series(card).get()}">${p.t("desk.qr")}</a> <small>${p.t("league.live")}</small></p>@endif
      <table class="grid">
        <thead><tr><th>${p.t("desk.name")}</th>@for(int game = 1; game <= league.settings().games(); game++)<th>${game}</th>@endfor</tr></thead>
        <tbody>@for(Line line : it.rows(card))
          <tr><td><input name="bowler" value="${line.bowler()}" list="names" maxlength="40" aria-label="${p.t("desk.name")}"></td>
            @for(int game = 1; game <= league.settings().games(); game++)<td class="short"><input name="game${game}" value="${it.cell(line.score(game - 1))}" inputmode="numeric" enterkeyhint="next" aria-label="${line.bowler()} ${p.t("board.game", game)}"></td>@endfor</tr>
        @endfor</tbody>
      </table>
      <p class="row wrap tools">
        @if(!club)<button type="button" data-fill="absent">${p.t("league.kind.ABSENT")}</button><button type="button" data-fill="vacant">${p.t("league.kind.VACANT")}</button><button type="button" data-fill="-" aria-label="${p.t("league.kind.NONE")}">–</button>@endif
        <input name="date" type="date" value="${java.util.Objects.toString(card.date(), club ? date : "")}" aria-label="${p.t("games.date")}">
      </p>
      <p class="bad" role="alert"></p>
      <label class="check stranger" hidden><input type="checkbox" name="add-bowlers">${p.t("league.help.add-bowlers")}</label>
      <input type="hidden" name="key" value="${card.key()}"><span class="stamp"><input type="hidden" name="stamp" value="${Nights.stamp(card)}"></span>
      @template.leagues.sums(p = p, it = it, card = card, swap = false)
    </form>
  @endfor
</div>
<datalist id="names">@for(Member member : league.season().roster())<option value="${member.bowler()}"></option>@endfor</datalist>
<details class="card"><summary>${p.t("league.import-sheet")}</summary>@template.leagues.upload(p = p, id = league.id(), week = it.number())</details>
<section class="card stack">
  <h2>${p.t("league.publishing")}</h2>
  @template.leagues.missing(p = p, it = it, swap = false)
  <p class="row wrap">
    @if(league.published() < it.number())<button class="primary" hx-post="${it.path()}/publish" hx-sync="main:queue last" data-needs-saving>${p.t("league.publish")}</button>
    @else<span>${p.t("league.published")}</span>@if(league.published() == it.number())<button hx-post="${it.path()}/publish?undo">${p.t("league.withdraw")}</button>@endif @endif
    <a class="button" href="/leagues/${league.id()}?week=${it.number()}">${p.t("league.see-sheet")}</a>
  </p>
</section>
`)
