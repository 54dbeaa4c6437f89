@import alley.app.arcade.Levels
@import alley.app.web.arcade.WingsRoutes
@import alley.app.web.http.Page
@import alley.wings.Eagle
@param Page p
@param WingsRoutes.Corner it
<%-- The sign over a game that is played. --%>
<div class="stack" data-when="ready">
  @if(it.watched().isPresent())
    !{var win = it.watched().get().win();}
    <h2>${p.t("wings.watching", win.player(), win.score())}</h2>
    <p>${p.t("wings.recorded-result", it.watched().get().replay().engine())}</p>
  @endif
  <ul>
    <li>${p.t("wings.rule.seeds")}</li>
    <li>${p.t("wings.rule.eagles")}</li>
    <li>${p.t("wings.rule.power")}</li>
  </ul>
  <p class="kinds soft">@for(var kind : Eagle.Kind.values())<span class="kind-${kind.letter()}">${p.t("wings.eagle." + kind.letter() + ".page")}</span> @endfor</p>
</div>
<p data-when="ready paused"><span class="by-keys">${p.t("wings.how")}</span><span class="by-touch">${p.t("wings.how-by-touch")}</span></p>
<h2 data-when="won" role="status">${p.t("wings.won")}</h2>
<h2 data-when="lost" role="status">${p.t("wings.lost")}</h2>
<p id="verdict" data-when="won" role="status" data-unsaved="${p.t("wings.unsaved")}"></p>
<%-- The field starts empty, since the next player may be someone else. --%>
<fieldset id="unsaved" class="stack" hx-target="#scores" hx-include="#replay" hx-disabled-elt="#unsaved" hidden>
  <input type="hidden" id="replay" name="replay">
  <form class="row" hx-post="/wings/scores?language=${p.language().tag()}" autocomplete="off">
    <label>${p.t("wings.your-name")}<input id="player" name="name" maxlength="40" required></label>
    <button class="primary">${p.t("web.save")}</button>
  </form>
  <div class="row choices">
    <form id="last-player" hx-post="/wings/scores?language=${p.language().tag()}">@template.wings.saveAs(p = p, player = it.player())</form>
    <button data-do="discard">${p.t("wings.discard")}</button>
  </div>
</fieldset>
<div id="onward" class="row choices">
  <button class="primary" data-when="ready" data-do="fly">${p.t("wings.start")}</button>
  <button class="primary" data-when="paused" data-do="fly">${p.t("wings.continue")}</button>
  <button data-when="paused" data-do="retry">${p.t("wings.restart")}</button>
  @if(it.level() < Levels.COUNT)
    <a id="next" class="button primary" data-when="won" href="/wings?level=${it.level() + 1}">${p.t("wings.next")}</a>
    <button data-when="won" data-do="retry">${p.t("wings.retry")}</button>
  @endif
  <button class="primary" data-when="${it.level() < Levels.COUNT ? "lost" : "lost won"}" data-do="retry">${p.t("wings.retry")}</button>
</div>
