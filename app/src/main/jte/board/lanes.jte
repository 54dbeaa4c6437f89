@import alley.app.web.http.Page
@import alley.app.web.lanes.LaneView
@import java.util.List
@param Page p
@param List<LaneView> it
@for(var lane : it)
    @if(lane.playing().isEmpty())
        <section class="lane"><header><h1>${p.t("board.lane", lane.name())}</h1></header><p class="waiting">${p.t("board.waiting")}</p></section>
    @else
        @template.board.lane(p = p, name = lane.name(), it = lane.playing().get())
    @endif
@endfor
