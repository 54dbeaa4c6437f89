@param alley.app.web.http.Page p
@param java.util.List<alley.app.games.StoredGame> it
<div class="scroll"><table class="stacked">
  <thead><tr><th>${p.t("games.date")}</th><th>${p.t("desk.name")}</th><th class="number">${p.t("board.total")}</th><th>${p.t("games.marks")}</th><th>${p.t("details.title")}</th></tr></thead>
  <tbody>@for(var game : it)
    <tr>
      <td>${p.day(game.date())}</td><td>${game.name()}</td>
      <td class="number"><b>@if(game.id() > 0)<a href="/games/${game.id()}">${game.total()}</a>@else${game.total()}@endif</b></td>
      <td>${game.game().map(each -> each.toString()).orElse("")}@if(game.rules() != alley.bowling.Rules.TENPIN) <small>${p.t("board.rules." + game.rules().name())}</small>@endif @if(!game.complete())<small>${p.t("games.unfinished")}</small>@endif</td>
      <td class="wraps">${game.details().summary(p.words())}</td>
    </tr>
  @endfor</tbody>
</table></div>
