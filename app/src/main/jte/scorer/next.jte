@import alley.app.web.http.Page
@import alley.app.web.lanes.ScorerRoutes
@param Page p
@param alley.app.lanes.Scoreboard it
<h2 id="dialog-title">${p.t("scorer.next-game")}</h2>
@if(!it.match().isComplete())<p>${p.t("scorer.unfinished")}</p>@endif
<form class="stack" hx-post="${ScorerRoutes.path(it)}/next" hx-swap="none">
  <ol class="order">
    @for(int number = 0; number < it.match().players().size(); number++)
      !{var player = it.match().player(number);}
      @if(!player.hasLeft())
        <li><input type="hidden" name="order" value="${number}"><span>${player.name()}</span>
          <button type="button" data-move-up aria-label="${p.t("scorer.move-up", player.name())}">↑</button></li>
      @endif
    @endfor
  </ol>
  <button class="primary" autofocus>${p.t("scorer.start-game", it.stored().number() + 1)}</button>
</form>
