@import alley.app.web.board.LaneView
@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param List<LaneView> it
@for(var lane : it)
    @if(lane.playing().isPresent())
        @template.board.lane(p = p, name = lane.name(), it = lane.playing().get())
    @else
        @template.board.free(p = p, name = lane.name(), it = lane.free().get())
    @endif
@endfor
