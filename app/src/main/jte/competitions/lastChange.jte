@import alley.app.competitions.ui.EditRoutes
@import alley.app.competitions.ui.PageHeader
@import alley.app.web.http.Page
@param Page p
@param PageHeader it
<div id="last-change" class="stack on-screen" data-follow>
    <p class="last-change">
        @if(it.lastChange().isPresent())
            <span><small>${p.t("history.last")}</small> ${p.say(it.lastChange().get().summary())}</span>
            @if(it.canUndo())<button class="link" hx-post="${it.path()}/undo?number=${it.lastChange().get().number()}">${p.t("history.undo")}</button>@endif
        @endif
    </p>
    @for(var notice : it.notices().entrySet())<a class="notice" href="${EditRoutes.path(it.id(), notice.getKey())}">${p.say(notice.getValue())}</a>@endfor
</div>
