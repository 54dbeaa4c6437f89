@import alley.scoresheet.FixView
@import alley.scoresheet.Words
@import alley.scoresheet.html.Html
@param Words words
@param FixView it
<h2 id="dialog-title">${words.text("scorer.fix", it.name(), it.frame())}</h2>
<form id="fix">${Html.fix(words, it)}</form>
