@import alley.scoresheet.CorrectionView
@import alley.scoresheet.Translations
@param Translations words
@param CorrectionView it
<div data-legal="${it.next().legal()}" data-rack="${it.next().rack()}" data-by-value="${it.next().byValue()}" data-filled="${it.filled()}" data-can-split="${it.canSplit()}" data-can-save="${it.canSave()}">
    <p class="was-and-now"><span class="boxes was">@template.boxes(it = it.was())</span> → <span class="boxes now">@template.boxes(it = it.now())</span></p>
    <p class="soft">${it.leaves().isEmpty() ? words.text("scorer.fix-help") : words.text("scorer.leaving", it.leaves())}</p>
</div>
