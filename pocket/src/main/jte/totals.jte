@import alley.pocket.book.ScorecardLine
@import alley.pocket.book.Scorecard
@import alley.scoresheet.Translations
@param Translations words
@param Scorecard it
<h2 id="dialog-title">${words.text("pocket.by-total")}</h2>
<form class="stack" autocomplete="off">
    <input type="hidden" name="action" value="totals">
    @if(it.byBalls().filter(Scorecard::isBegun).isPresent())<p class="notice">${words.text("pocket.total-replaces")}</p>@endif
    @for(var line : it.lines())
        <label>${ScorecardLine.shown(line.name(), words)}
            <input name="total-${line.uid()}" value="${line.score().complete() ? String.valueOf(line.score().total()) : ""}" inputmode="numeric" maxlength="3" autofocus="${line.equals(it.first())}">
        </label>
    @endfor
    <button class="primary">${words.text("scorer.save")}</button>
</form>
