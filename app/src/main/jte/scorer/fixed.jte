@import alley.app.web.http.Page
@import alley.app.web.scorer.FixView
@import alley.scoresheet.html.Html
@param Page p
@param FixView it
<div data-legal="${it.next().legal()}" data-rack="${it.next().rack()}" data-by-value="${it.next().byValue()}" data-filled="${it.filled()}" data-can-split="${it.canSplit()}" data-can-save="${it.canSave()}">
    <p class="was-and-now"><span class="boxes was">${Html.boxes(it.was())}</span> → <span class="boxes now">${Html.boxes(it.now())}</span></p>
    <p class="soft">${it.leaves().isEmpty() ? p.t("scorer.fix-help") : p.t("scorer.leaving", it.leaves())}</p>
</div>
