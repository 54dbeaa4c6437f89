@import alley.app.web.arcade.WingsRoutes
@import alley.app.web.http.Page
@param Page p
@param WingsRoutes.WingsLevelPage it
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
