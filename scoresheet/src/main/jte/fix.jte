@import alley.scoresheet.CorrectionView
@import alley.scoresheet.KeypadView
@import alley.scoresheet.Translations
@param Translations words
@param CorrectionView it
<input type="hidden" name="action" value="correct">
<input type="hidden" name="player" value="${it.player()}">
<input type="hidden" name="frame" value="${it.frame()}">
<input type="hidden" name="value">
<div id="fixed" role="status">@template.fixed(words = words, it = it)</div>
<div class="bar">
    @template.deckSwitch(words = words)
    <button type="button" id="fix-split">${words.text("terms.split.name")}</button>
    <button type="button" id="fix-clear">${words.text("scorer.start-over")}</button>
</div>
<div class="entry">@template.keypad(words = words, keys = KeypadView.of(words))</div>
<button id="fix-save" class="primary">${words.text("scorer.save")}</button>
