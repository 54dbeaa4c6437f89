@import alley.app.arcade.Arcade
@import alley.app.web.http.Page
@param Page p
@param Arcade.Win win
<%-- The overlay on a replay. --%>
<h2 data-when="ready">${p.t("wings.watching", win.player(), win.score())}</h2>
<h2 data-when="won" role="status">${p.t("wings.watched")}</h2>
<div class="row choices">
  <button class="primary" data-when="ready" data-do="fly" disabled>${p.t("wings.watch")}</button>
  <button class="primary" data-when="paused" data-do="fly">${p.t("wings.continue")}</button>
  <button class="primary" data-when="won" data-do="retry">${p.t("wings.watch-again")}</button>
  <a class="button" href="/wings?level=${win.level()}">${p.t("wings.play-it")}</a>
</div>
