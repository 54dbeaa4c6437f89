@import alley.scoresheet.KeysView
@import alley.scoresheet.Words
@param Words words
@param KeysView keys
<div id="keys" class="keys">@template.keys(it = keys)</div>
<div id="deck" hidden>
    <div class="pins" role="group" aria-label="${words.text("scorer.tap-standing")}">
        @for(int pin : new int[] {7, 8, 9, 10, 4, 5, 6, 2, 3, 1})
            <button data-pin="${pin}" aria-pressed="false" aria-label="${words.text("scorer.pin", pin)}">${pin}</button>
        @endfor
    </div>
    <p>${words.text("scorer.tap-standing")}</p>
    <button class="foul" data-action="ball" data-value="F">${words.mark("F")}</button>
    <button class="miss" data-action="ball" data-value="-">${words.mark("-")}</button>
    <button id="record" class="primary" data-some="${words.text("scorer.record")}" data-none="${words.text("scorer.all-down")}"></button>
</div>
