@import alley.app.web.http.Page
@import alley.app.web.lanes.DeskRoutes
@param Page p
@param DeskRoutes.Desk it
!{var rows = it.rows();}
@template.layout(p = p, title = p.t("desk.title"), assets = new String[] {"desk.css", "desk.js"}, body = @`
  <div class="title">
    <h1>${p.t("desk.title")}</h1>
    @if(!it.listeners().isOpen())<button hx-post="/desk/phones">${p.t("desk.let-phones-join")}</button>@endif
    <a class="button" href="/desk/backup">${p.t("desk.backup")}</a>
  </div>
  <div class="desk">
    <form id="new-match" class="card stack" hx-post="/desk/matches" hx-disabled-elt="find .primary" autocomplete="off">
      <h2>${p.t("desk.new-match")}</h2>
      <p class="chips">@for(String name : it.names().stream().limit(12).toList())<button type="button" data-name="${name}">${name}</button>@endfor</p>
      <div class="line-up" aria-hidden="true"><small>${p.t("desk.name")}</small><small>${p.t("desk.team")}</small><small>${p.t("desk.handicap")}</small></div>
      @for(int row = 0; row < 4; row++)@template.desk.row(p = p, number = row + 1, it = rows.get(row))@endfor
      <details open="${!rows.get(4).name().isEmpty()}">
        <summary>${p.t("desk.more-rows")}</summary>
        <div class="stack">@for(int row = 4; row < rows.size(); row++)@template.desk.row(p = p, number = row + 1, it = rows.get(row))@endfor</div>
      </details>
      <datalist id="names">@for(String name : it.names())<option value="${name}"></option>@endfor</datalist>
      <div class="row">
        <label>${p.t("desk.lane")}<input name="lane" maxlength="12" placeholder="${p.t("desk.first-free")}"></label>
        @template.rules(p = p, it = it.rules())
      </div>
      <label class="check"><input type="checkbox" name="baker" checked="${it.baker()}">${p.t("desk.baker")}</label>
      <button class="primary">${p.t("desk.start")}</button>
    </form>
    <div class="lanes" data-live="/live">@template.desk.lanes(p = p, it = it.tonight())</div>
  </div>
`)
