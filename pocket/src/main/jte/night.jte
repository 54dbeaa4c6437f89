@import alley.pocket.views.NightView
@import alley.scoresheet.Translations
@param Translations words
@param NightView it
<h1>${it.title()}</h1>
@if(!it.details().isEmpty())<p class="soft">${it.details()}</p>@endif
@if(it.games().isEmpty())
    <section class="empty"><p>${words.text("pocket.no-games")}</p><a class="button primary" href="#bowl">${words.text("pocket.bowl")}</a></section>
@elseif(!it.bowlers().isEmpty())
    <section class="card stack summary">
        @for(var bowler : it.bowlers())<div><h2>${bowler.name()}</h2><b>${bowler.sum()}</b><small>${bowler.figures()}</small></div>@endfor
        <p class="row"><button class="primary" data-share="picture">${words.text("pocket.share-picture")}</button><button data-share="text">${words.text("pocket.share-text")}</button></p>
        <textarea id="by-hand" rows="6" readonly hidden aria-label="${words.text("pocket.share-text")}"></textarea>
    </section>
@endif
@for(var game : it.games())
    <a class="card listed" href="${game.address()}">
        <h2>${game.title()}</h2>
        @for(String line : game.lines())<span>${line}</span>@endfor
        <small>${game.note()}</small>
    </a>
@endfor
