@import alley.app.web.competitions.CompetitionRoutes
@import alley.app.web.competitions.Edits
@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param CompetitionRoutes.Sheet it
!{String path = "/leagues/" + it.header().id(); String week = "?week=" + it.week();}
@template.competitions.page(p = p, header = it.header(), title = it.title(), body = @`
    <div class="sheet-page stack">
    <div class="sheet-tools on-screen">
        @if(it.earlier() > 0)<a class="button" href="?week=${it.earlier()}">‹ ${p.say(it.header().labels().week(it.earlier()))}</a>@endif
        @if(it.later() > 0)<a class="button" href="?week=${it.later()}">${p.say(it.header().labels().week(it.later()))} ›</a>@endif
        @if(it.recaps().isPresent())<a class="button" href="${path}/recap${week}">${p.t("league.recaps")}</a>@endif
        @if(it.draft())<span class="bad">${p.t("league.draft")}</span><button class="primary" hx-post="${Edits.path(it.header().id(), it.week())}/publish">${p.t("league.publish")}</button>@endif
    </div>
    @template.competitions.sheet(p = p, it = it)
    </div>
    <p class="row wrap on-screen">
        <button data-do="print">${p.t("web.print")}</button><a class="button" href="${path}/file${week}">${p.t("league.save-page")}</a>
        @for(String format : List.of("xlsx", "csv"))
            <a class="button" href="${path}/table${week}&amp;of=standings&amp;format=${format}">${p.t("league.standings")} (${format})</a>
            <a class="button" href="${path}/table${week}&amp;of=bowlers&amp;format=${format}">${p.t("bowlers.title")} (${format})</a>
        @endfor
    </p>
`)
