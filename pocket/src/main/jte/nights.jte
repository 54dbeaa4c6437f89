@import alley.pocket.views.HistoryView
@import alley.scoresheet.Translations
@import alley.scoresheet.html.SharedTemplates
@param Translations words
@param HistoryView it
@param boolean justDeleted
<h1>${words.text("pocket.nights")} <small>${words.text("pocket.games", it.games())}</small></h1>
@if(justDeleted)<p class="notice" role="status">${words.text("pocket.deleted")} <button class="link" data-act="restore">${words.text("scorer.undo")}</button></p>@endif
@template.reminder(words = words, it = it.reminder())
@if(it.nights().isEmpty() && !it.narrowed())
    <section class="empty"><p>${words.text("pocket.no-games")}</p><a class="button primary" href="#bowl">${words.text("pocket.bowl")}</a></section>
@else
    <details class="card filter" open="${it.filter().isOpen()}">
        <summary>${words.text("pocket.filter")}</summary>
        <form class="row wrap" data-search="nights">${SharedTemplates.narrow(words, it.filter().from(), it.filter().to(), it.filter().fields())}<button>${words.text("stats.show")}</button></form>
    </details>
    @if(it.narrowed())<p>${words.text("pocket.narrowed")} <a href="#nights">${words.text("pocket.show-all")}</a></p>@endif
    @for(var night : it.nights())
        <a class="card listed" href="${night.address()}">
            <h2>${night.title()}</h2>
            @for(String scores : night.scores())<b>${scores}</b>@endfor
            <small>${night.details()}</small>
        </a>
    @endfor
    @if(!it.older().isEmpty())<a class="button" href="${it.older()}">${words.text("pocket.older")}</a>@endif
@endif
