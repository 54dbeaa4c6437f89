@import alley.app.web.http.Page
@import alley.app.web.scorer.FixView
@import alley.scoresheet.html.Html
@param Page p
@param FixView it
<h2 id="dialog-title">${p.t("scorer.fix", it.name(), it.frame())}</h2>
<form id="fix" hx-post="${it.path()}/changes" hx-swap="none" data-preview="${it.path()}/frame?player=${it.player()}&amp;frame=${it.frame()}">
    <input type="hidden" name="action" value="correct">
    <input type="hidden" name="player" value="${it.player()}">
    <input type="hidden" name="frame" value="${it.frame()}">
    <input type="hidden" name="value">
    <input type="hidden" name="version" value="${it.version()}">
    <div id="fixed" role="status">@template.scorer.fixed(p = p, it = it)</div>
    <div class="bar">
        @template.scorer.deckSwitch(p = p)
        <button type="button" id="fix-split">${p.t("terms.split.name")}</button>
        <button type="button" id="fix-clear">${p.t("scorer.start-over")}</button>
    </div>
    <div class="entry">${Html.keypad(p.words())}</div>
    <button id="fix-save" class="primary">${p.t("web.save")}</button>
</form>
