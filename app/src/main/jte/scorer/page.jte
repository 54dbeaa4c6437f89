@import alley.app.web.http.Page
@import alley.app.web.lanes.ScorerRoutes
@import alley.scoresheet.html.Html
@param Page p
@param ScorerRoutes.Shown it
!{String series = it.series();}
@template.base(p = p, title = p.t("scorer.title"), kind = "scorer", assets = new String[] {"sheet.css", "keypad.css", "scorer.css", "scorer.js"}, body = @`
  @if(it.game() > 0)<a class="pinned" href="${series}">${p.t("scorer.latest")}</a>@endif
  <main id="state" data-series="${series}" data-live="${series}/live?game=${it.game()}">@template.scorer.state(p = p, it = it.state())</main>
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
    ${Html.keypad(p.words())}
        <button id="next" class="primary" data-dialog="next" hidden>${p.t("scorer.next-game")}</button>
  </section>
  <dialog aria-labelledby="dialog-title">
    <form method="dialog"><button class="close" aria-label="${p.t("web.close")}">✕</button></form>
    <p class="fault" role="alert" hidden></p>
    <div id="dialog"></div>
  </dialog>
`)
