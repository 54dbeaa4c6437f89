@import alley.app.web.http.Page
@import alley.app.web.scorer.NextGameDialog
@param Page p
@param NextGameDialog it
<h2 id="dialog-title">${p.t("scorer.next-game")}</h2>
@if(it.unfinished())<p>${p.t("scorer.unfinished")}</p>@endif
@if(it.extra())<p>${p.t("scorer.extra-game")}</p>@endif
<form class="stack" hx-post="${it.path()}/next" hx-swap="none" autocomplete="off">
    <input type="hidden" name="seen" value="${it.seen()}">
    @for(String team : it.bakerTeams())<input type="hidden" name="baker-team" value="${team}">@endfor
    <ol class="line-up">@for(var row : it.rows())@template.scorer.nextRow(p = p, next = it, it = row)@endfor</ol>
    <template>@template.scorer.nextRow(p = p, next = it, it = it.spare())</template>
    <small>${p.t("scorer.next-help")}</small>
    <details data-unfolds><summary>${p.t(it.casual() ? "scorer.next-details" : "desk.team")}</summary></details>
    <div class="go row">
        <button type="button" data-add-row>${p.t("scorer.add")}</button>
        <button class="primary" autofocus>${p.t("scorer.start-game", it.number())}</button>
    </div>
</form>
