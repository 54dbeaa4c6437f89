@import alley.scoresheet.CorrectionView
@import alley.scoresheet.Translations
@import alley.scoresheet.html.SharedTemplates
@param Translations words
@param CorrectionView it
<h2 id="dialog-title">${words.text("scorer.fix", it.name(), it.frame())}</h2>
<form id="fix">${SharedTemplates.fix(words, it)}</form>
