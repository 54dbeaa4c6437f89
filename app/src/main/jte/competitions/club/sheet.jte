@import alley.app.web.competitions.club.ClubPages
@import alley.app.web.http.Page
@param Page p
@param ClubPages.Sheet it
<section class="card scroll ranking"><h2>${p.t("league.tonight")}</h2>@template.competitions.table(it = it.night())</section>
<section class="card scroll"><h2>${p.t("league.season-table")}</h2>@template.competitions.table(it = it.season())</section>
@template.competitions.highs(p = p, it = it.highs())
<section class="card stack on-screen needs-server"><h2>${p.t("league.for-chat")}</h2>
    <textarea id="chat" rows="8" readonly aria-label="${p.t("league.for-chat")}">${it.chat()}</textarea>
    <button data-do="copy" data-done="${p.t("league.copied")}">${p.t("league.copy")}</button>
</section>
