@import alley.pocket.book.Scorecard
@import alley.scoresheet.Translations
@import alley.scoresheet.details.DetailField
@import alley.scoresheet.html.SharedTemplates
@import java.util.List
@param Translations words
@param Scorecard it
@param List<DetailField> fields
@param int otherGames
<h2 id="dialog-title">${words.text("details.title")}</h2>
<form class="stack" autocomplete="off">
    <input type="hidden" name="action" value="details">
    ${SharedTemplates.details(fields)}
    <label>${words.text("pocket.date")}<input type="date" name="date" value="${it.date()}"></label>
    @if(otherGames > 0)<label class="check"><input type="checkbox" name="whole-night">${words.text("pocket.whole-night", otherGames)}</label>@endif
    <p class="go row"><button class="primary" autofocus>${words.text("scorer.save")}</button></p>
</form>
