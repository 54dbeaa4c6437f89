@import alley.pocket.views.GameView
@import alley.scoresheet.Words
@import alley.scoresheet.html.Html
@param Words words
@param GameView it
<div class="above"><div id="state">@template.state(words = words, it = it)</div></div>
<section class="pad" aria-label="${words.text("scorer.keypad")}">
    <div class="bar">
        ${Html.deckSwitch(words)}
        <button data-dialog="bowlers">${words.text("scorer.bowlers")}</button>
        <button data-dialog="details">${words.text("pocket.details")}</button>
        <button data-dialog="game">${words.text("scorer.more")}</button>
        <button data-act="undo">${words.text("scorer.undo")}</button>
    </div>
    <div class="entry">${Html.keypad(words)}</div>
    <div id="over" hidden>
        <button class="primary" data-act="next">${words.text("scorer.next-game")}</button>
        <a id="to-night" class="button" href="${it.nightAddress()}">${words.text("pocket.to-night")}</a>
    </div>
</section>
