@import alley.app.records.OddsText
@import alley.app.web.http.Page
@import alley.app.web.lanes.BoardRoutes
@import alley.app.web.lanes.SheetText
@param Page p
@param java.util.List<BoardRoutes.Lane> it
@for(var lane : it)
  @if(lane.sheet().isEmpty())
    <section class="lane"><header><h1>${p.t("board.lane", lane.name())}</h1></header><p class="waiting">${p.t("board.waiting")}</p></section>
  @else
    !{var sheet = lane.sheet().get(); var cheers = SheetText.cheers(sheet, p); var need = OddsText.need(sheet.match(), p.language());}
    <section class="lane" data-match="${sheet.id()}" data-version="${sheet.version()}" data-say="${SheetText.announcement(sheet, p)}${need.map(words -> ". " + words).orElse("")}">
      <header>
        <h1>${p.t("board.lane", lane.name())}</h1>
        <div class="heading">
          <p class="about">${p.t("board.game", sheet.stored().number())} · ${p.t("web.rules." + sheet.match().rules().name())}<span class="on-paper"> · ${p.when(sheet.stored().started())}</span></p>
          <p class="status">${SheetText.status(sheet, p)}</p>
        </div>
      </header>
      @template.board.sheet(p = p, it = sheet, editable = false)
      @if(need.isPresent())<p class="need">${need.get()}</p>@endif
      @if(!lane.odds().isEmpty())@template.board.odds(p = p, it = lane.odds())@endif
      @for(var fix : sheet.stored().corrections().stream().skip(Math.max(0, sheet.stored().corrections().size() - 4)).toList())
        @if(fix.player() < sheet.match().players().size())
          <p class="on-paper">${p.t("board.correction", p.when(fix.at()), sheet.match().player(fix.player()).name(), fix.frame(), fix.was(), fix.became())}</p>
        @endif
      @endfor
      @if(!cheers.isEmpty())
        <p class="cheer" aria-hidden="true"><b>${cheers.get(0)}!</b><span>${sheet.match().player(sheet.stored().justBowled().getAsInt()).name()}@for(var more : cheers.subList(1, cheers.size())) · ${more}@endfor</span></p>
      @endif
    </section>
  @endif
@endfor
