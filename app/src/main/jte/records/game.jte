@import alley.app.web.http.Page
@import alley.app.web.lanes.SheetText
@import alley.app.web.records.RecordRoutes
@param Page p
@param RecordRoutes.Shown it
!{var game = it.game();}
@template.layout(p = p, title = game.name() + " " + game.total(), assets = new String[] {"sheet.css", "records.css"}, body = @`
<h1>${game.name()} · ${game.total()}</h1>
<p>${p.day(game.date())} · ${p.t("web.rules." + game.rules().name())}@if(!game.occasion().centre().isEmpty()) · ${game.occasion().centre()}@endif
  @if(it.sheet().isPresent()) · <a href="/matches/${game.match()}">${p.t("desk.board")}</a>@endif</p>
@if(game.hasBalls())
  !{var frames = game.game().get().frames();}
  <div class="sheet one balls-${game.rules().ballsPerFrame()}"><div class="line"><ol class="frames">
    @for(var frame : frames)
      <li class="frame"><span class="boxes" aria-hidden="true">@template.board.boxes(frame = frame, count = SheetText.boxes(game.rules(), frame.number()))</span>
        <b aria-hidden="true">@if(frame.total().isPresent())${frame.total().getAsInt()}@endif</b><span class="unseen">${SheetText.spoken(frame, p)}</span></li>
    @endfor
  </ol></div></div>
  <ul class="plain soft">@for(var frame : frames)
    !{String notes = frame.balls().stream().flatMap(ball -> java.util.stream.Stream.concat(ball.bowler().stream(), ball.leave().stream())).map(each -> each.toString()).filter(each -> !each.isEmpty()).distinct().collect(java.util.stream.Collectors.joining(" · "));}
    @if(!notes.isEmpty())<li>${p.t("refusal.in-frame", frame.number(), notes)}</li>@endif
  @endfor</ul>
@endif
@if(p.host())
  <form class="card narrow" hx-post="/desk/games/${game.id()}" autocomplete="off">
    <h2>${p.t("games.correct")}</h2>
    @if(it.sheet().isPresent())<p>${p.t("games.scored-live")} <a href="/score/${it.sheet().get().stored().seriesId()}?game=${it.sheet().get().stored().number()}">${p.t("desk.score")}</a></p>@endif
    @template.records.facts(p = p, name = game.name(), typed = alley.app.records.Corrections.typed(game), date = game.date(), centre = game.occasion().centre(), rules = game.rules())
    <p class="row"><button class="primary">${p.t("web.save")}</button><button type="button" class="danger" hx-post="/desk/games/${game.id()}/delete" hx-confirm="${p.t("games.delete-sure")}">${p.t("web.delete")}</button></p>
  </form>
@endif
`)
