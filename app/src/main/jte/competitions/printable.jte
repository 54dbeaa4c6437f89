@import alley.app.competitions.ui.PrintablePage
@import alley.app.web.http.Page
@param Page p
@param PrintablePage it
@template.competitions.page(p = p, header = it.header(), title = it.sheet().title(), body = @`
  <div class="sheet-page stack">
    <div class="sheet-tools on-screen">
      <button class="primary" data-do="print">${p.t("web.print")}</button>
      @for(var link : it.links())<a class="button" href="${link.path()}">${link.label()}</a>@endfor
    </div>
    @template.competitions.sheet(p = p, it = it.sheet())
  </div>
`)
