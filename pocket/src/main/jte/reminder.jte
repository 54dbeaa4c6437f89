@import alley.scoresheet.Translations
@param Translations words
@param String it
@if(!it.isEmpty())<p class="notice">${it} <a href="#more">${words.text("pocket.make-a-copy")}</a></p>@endif
