@import alley.app.web.board.LaneView
@import alley.app.web.http.Page
@param Page p
@param String name
@param LaneView.FreeLane it
<section class="lane free">
    <div class="welcome">
        <h1>${p.t("board.lane", name)}</h1>
        @if(it.startPath().isEmpty())
            <p class="status">${p.t("lanes.is-free")}</p>
            <p class="soft">${p.t("lanes.ask-the-host")}</p>
        @elseif(it.startLink().isEmpty())
            <p class="status">${p.t("lanes.is-free")}</p>
            <a class="button primary" href="${it.startPath().get()}">${p.t("desk.start")}</a>
        @else
            <p class="status on-tv">${p.t("lanes.scan-to-start")}</p>
            <a class="on-tv" href="${it.startPath().get()}">@template.qr(link = it.startLink().get(), label = p.t("lanes.scan-to-start"))</a>
            <a class="button primary on-phone" href="${it.startPath().get()}">${p.t("desk.start")}</a>
        @endif
    </div>
    @template.board.highs(p = p, it = it.highs())
</section>
