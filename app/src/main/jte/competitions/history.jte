@import alley.app.text.Message
@import alley.app.competitions.ui.HistoryRoutes
@import alley.app.web.http.Page
@param Page p
@param HistoryRoutes.HistoryPage it
@template.competitions.page(p = p, header = it.header(), title = p.t("history.title"), body = @`
    <ol class="card history">
        @for(var entry : it.entries())
            <li class="${entry.undone() ? "undone" : null}">
                <small>${entry.number()} · ${p.when(entry.at())} @for(var mark : entry.marks())<b class="mark">${p.say(mark)}</b>@endfor</small>
                @if(entry.hasMore())
                    <details><summary>${p.say(entry.summary())}</summary><p class="lines">${p.say(Message.lines(entry.lines()))}</p></details>
                @else
                    <p>${p.say(entry.summary())}</p>
                @endif
                @if(entry.number() == it.undoable())<button hx-post="${it.header().path()}/undo?number=${entry.number()}">${p.t("history.undo")}</button>@endif
            </li>
        @endfor
    </ol>
    @if(it.older() > 0)<p><a class="button" href="?from=${it.older()}">${p.t("desk.older")}</a></p>@endif
`)
