@import alley.app.web.http.Page
@import alley.app.web.lanes.Keypad
@import alley.app.web.lanes.ScorerRoutes
@param Page p
@param ScorerRoutes.Shown it
!{String series = "/score/" + it.sheet().stored().seriesId();}
@template.base(p = p, title = p.t("scorer.title"), kind = "scorer", assets = new String[] {"sheet.css", "scorer.css", "scorer.js"}, body = @`
  @if(it.game() > 0)<a class="pinned" href="${series}">${p.t("scorer.latest")}</a>@endif
  <main id="state" data-series="${series}" data-live="${series}/live?game=${it.game()}">@template.scorer.state(p = p, it = it.sheet())</main>
  <div id="refused" class="fault" role="alert" hidden>
    <p><b>${p.t("scorer.not-recorded")}</b> <span class="taps"></span><br><span class="why"></span></p>
    <button id="dismiss">${p.t("scorer.ok")}</button>
  </div>
  <p id="waiting" role="status" hidden>${p.t("scorer.waiting")} <span class="taps"></span> <span class="why"></span></p>
  <section class="pad" aria-label="${p.t("scorer.keypad")}">
    <div class="bar">
      <button id="to-deck">${p.t("scorer.pins")}</button>
      <button id="to-keys" hidden>${p.t("scorer.keypad")}</button>
      <button data-dialog="line-up">${p.t("scorer.bowlers")}</button>
      <button data-action="undo">${p.t("scorer.undo")}</button>
      <button data-action="redo">${p.t("scorer.redo")}</button>
    </div>
    <div id="keys" class="keys">
      @for(String key : Keypad.KEYS)
        <button data-action="ball" data-value="${key}" aria-label="${Keypad.spoken(key, p)}">@template.scorer.key(p = p, key = key)</button>
      @endfor
    </div>
    <div id="deck" hidden>
      <div class="pins" role="group" aria-label="${p.t("scorer.tap-standing")}">
        @for(int pin : new int[] {7, 8, 9, 10, 4, 5, 6, 2, 3, 1})
          <button data-pin="${pin}" aria-pressed="false" aria-label="${p.t("scorer.pin", pin)}">${pin}</button>
        @endfor
      </div>
      <p>${p.t("scorer.tap-standing")}</p>
      <button class="foul" data-action="ball" data-value="F">${p.t("terms.foul.name")}</button>
      <button class="miss" data-action="ball" data-value="-">${p.t("terms.gutter.name")}</button>
      <button id="record" class="primary" data-some="${p.t("scorer.record")}" data-none="${p.t("scorer.all-down")}"></button>
    </div>
    <button id="next" class="primary" data-dialog="next" hidden>${p.t("scorer.next-game")}</button>
  </section>
  <dialog aria-labelledby="dialog-title">
    <form method="dialog"><button class="close" aria-label="${p.t("web.close")}">✕</button></form>
    <p class="fault" role="alert" hidden></p>
    <div id="dialog"></div>
  </dialog>
`)
