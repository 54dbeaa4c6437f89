@import alley.app.web.desk.DeskRoutes
@import alley.app.web.desk.DeskTab
@import alley.app.web.http.Page
@param Page p
@param DeskRoutes.PastMatchesPage it
@template.desk.frame(p = p, tab = DeskTab.PAST, body = @`
  @if(it.games().isEmpty())
    <section class="empty"><p>${p.t("desk.no-past")}</p><a class="button primary" href="/desk/start">${p.t("desk.start")}</a></section>
  @else
    <div class="card scroll">
      <table class="stacked">
        <thead><tr><th>${p.t("desk.when")}</th><th>${p.t("desk.lane")}</th><th>${p.t("scorer.bowlers")}</th><td></td></tr></thead>
        <tbody>
          @for(var game : it.games())
            !{var stored = game.stored();}
            <tr>
              <td><a href="/matches/${stored.id()}">${p.when(stored.started())}</a></td>
              <td>${p.t("board.lane", stored.lane())} · ${p.t("board.game", stored.number())}</td>
              <td class="wraps">${game.totals()}@if(!stored.match().isComplete()) <small>${p.t("desk.unfinished")}</small>@endif</td>
                        <td class="actions">
                            <a href="/matches/${stored.id()}?print">${p.t("web.print")}</a>
                <a href="/score/${stored.seriesId()}?game=${stored.number()}">${p.t("desk.correct")}</a>
                <a href="/desk/series/${stored.seriesId()}">${p.t("desk.qr")}</a>
                <a href="/desk/start?like=${stored.id()}">${p.t("desk.again")}</a>
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
  <p class="row">
    @if(it.page() > 1)<a class="button" href="?page=${it.page() - 1}">${p.t("desk.newer")}</a>@endif
    @if(it.more())<a class="button" href="?page=${it.page() + 1}">${p.t("desk.older")}</a>@endif
  </p>
`)
