@import alley.scoresheet.FrameView
@param FrameView it
@for(var box : it.boxes())<i class="${box.kind()}">${box.mark()}</i>@endfor
