@import alley.pocket.views.GameView
@import alley.scoresheet.Translations
@import alley.scoresheet.html.SharedTemplates
@param Translations words
@param GameView it
<div class="above"><div id="state">@template.state(words = words, it = it)</div></div>
<section class="pad" aria-label="${words.text("scorer.keypad")}">
    <div class="bar">
        ${SharedTemplates.deckSwitch(words)}
        <button data-dialog="bowlers">${words.text("scorer.bowlers")}</button>
        <button data-dialog="details">${words.text("pocket.details")}</button>
        <button data-dialog="game">${words.text("scorer.more")}</button>
        <button data-act="undo">${words.text("scorer.undo")}</button>
    </div>
    <div class="entry">${SharedTemplates.keypad(words)}</div>
    <div id="over" hidden>
        <button class="primary" data-act="next">${words.text("scorer.next-game")}</button>
        <a id="to-night" class="button" href="${it.nightAddress()}">${words.text("pocket.to-night")}</a>
    </div>
</section>
