@param alley.app.web.http.Page p
@param alley.app.web.board.HouseHighsView it
<div class="house-highs${it.tables().isEmpty() ? " none" : ""}" hx-get="/highs?language=${p.language().tag()}" hx-trigger="every 20s" hx-swap="outerHTML" data-quiet>
    @for(var table : it.tables())
        <section>
            <h2>${table.title()}</h2>
            <ol>@for(var high : table.entries())<li><span>${high.name()}</span><small>${high.note()}</small><b>${high.total()}</b></li>@endfor</ol>
        </section>
    @endfor
</div>
