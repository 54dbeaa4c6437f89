@import alley.app.competitions.club.LaneDraw
@import alley.app.web.competitions.club.ClubPages
@import alley.app.web.http.Page
@param Page p
@param ClubPages.Draw it
@if(it.possible())
    <details class="card" open="${it.open()}"><summary>${p.t("league.draw")}</summary>
        <form class="stack" hx-post="${it.path()}/draw">
            <div class="ticks">
                @for(var member : it.members())<label class="check"><input type="checkbox" name="present" value="${member.name()}" checked="${member.came()}">${member.name()}</label>@endfor
            </div>
            <label>${p.t("league.new-guests")}<input name="guests"></label>
            <div class="row wrap">
                <label>${p.t("league.first-lane")}<input name="lane" type="number" min="1" value="${it.firstLane()}" required></label>
                <label>${p.t("league.lane-count")}<input name="lanes" type="number" min="1" max="${LaneDraw.MOST_LANES}" value="${it.lanes()}" required></label>
                <label>${p.t("games.date")}<input name="date" type="date" value="${it.date()}"></label>
                <button class="primary">${p.t("league.draw-lanes")}</button>
            </div>
        </form>
    </details>
@endif
