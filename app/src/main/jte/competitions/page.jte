@import alley.app.web.competitions.Header
@import alley.app.web.http.Page
@import gg.jte.Content
@param Page p
@param Header header
@param String title
@param String script = "league.js"
@param Content body
@template.layout(p = p, title = title, assets = new String[] {"league.css", script}, body = @`
    @if(p.host())
        <div class="title on-screen">
            <h1>${header.name()}</h1>
            <nav class="tabs" aria-label="${header.name()}">
                @for(var tab : Header.Tab.values())<a href="${tab.path(header.id())}" aria-current="${tab == header.tab() ? "page" : null}">${p.t(tab.label())}</a>@endfor
            </nav>
        </div>
        @if(header.tab() != Header.Tab.HISTORY)@template.competitions.lastChange(p = p, it = header)@endif
        <dialog id="amend" aria-labelledby="amend-title">
            <form class="stack" method="dialog">
                <h2 id="amend-title">${p.t("history.amend-title")}</h2>
                <p class="moves"></p>
                <p class="soft">${p.t("history.amend-help")}</p>
                <p class="row"><button class="primary" value="amend">${p.t("history.amend")}</button><button value="" autofocus>${p.t("history.keep")}</button></p>
            </form>
        </dialog>
    @endif
    ${body}
`)
