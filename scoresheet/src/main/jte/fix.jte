@import alley.scoresheet.FixView
@import alley.scoresheet.KeysView
@import alley.scoresheet.Words
@param Words words
@param FixView it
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
<div class="entry">@template.keypad(words = words, keys = KeysView.of(words))</div>
<button id="fix-save" class="primary">${words.text("scorer.save")}</button>
