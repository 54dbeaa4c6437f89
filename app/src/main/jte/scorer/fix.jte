@import alley.app.web.http.Page
@import alley.app.web.lanes.FixView
@import alley.scoresheet.html.Html
@param Page p
@param FixView it
<h2 id="dialog-title">${p.t("scorer.fix", it.name(), it.frame())}</h2>
<p>${p.t("scorer.fix-help")}</p>
<p class="was-and-now" role="status"><span class="boxes was">${Html.boxes(it.was())}</span> → <span class="boxes">${Html.boxes(it.now())}</span></p>
<div id="fix" class="keys" data-player="${it.player()}" data-frame="${it.frame()}" data-marks="${it.marks()}" data-path="${it.path()}">${Html.keys(it.keys())}</div>
<form class="row" hx-post="${it.path()}/changes" hx-swap="none">
    <input type="hidden" name="action" value="correct">
    <input type="hidden" name="player" value="${it.player()}">
    <input type="hidden" name="frame" value="${it.frame()}">
    <input type="hidden" name="value" value="${it.marks()}">
    @if(!it.filled())<input type="hidden" name="version" value="${it.version()}">@endif
    <button type="button" id="fix-clear">${p.t("scorer.start-over")}</button>
    <button class="primary" disabled="${!it.canSave()}" autofocus="${it.filled()}">${p.t("web.save")}</button>
</form>
