@import alley.app.web.http.Page
@import alley.app.web.lanes.DeskRoutes
@param Page p
@param DeskRoutes.Past it
@template.layout(p = p, title = p.t("desk.past"), body = @`
  <h1>${p.t("desk.past")}</h1>
  <div class="card scroll">
    <table class="stacked">
      <thead><tr><th>${p.t("desk.when")}</th><th>${p.t("desk.lane")}</th><th>${p.t("scorer.bowlers")}</th><td></td></tr></thead>
      <tbody>
        @for(var sheet : it.sheets())
          <tr>
            <td><a href="/matches/${sheet.id()}">${p.when(sheet.stored().started())}</a></td>
            <td>${sheet.stored().lane()} · ${p.t("board.game", sheet.stored().number())}</td>
            <td class="wraps">${DeskRoutes.Past.totals(sheet)}</td>
            <td><a href="/score/${sheet.stored().seriesId()}?game=${sheet.stored().number()}">${p.t("desk.score")}</a> · <a href="/desk?like=${sheet.id()}">${p.t("desk.again")}</a></td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="row">
    @if(it.page() > 1)<a class="button" href="?page=${it.page() - 1}">${p.t("desk.newer")}</a>@endif
    @if(it.more())<a class="button" href="?page=${it.page() + 1}">${p.t("desk.older")}</a>@endif
  </p>
`)
