@import alley.scoresheet.FrameView
@param FrameView it
@for(var box : it.boxes())<i class="${box.kind()}">${box.mark()}@if(!box.beside().isEmpty())<sup>${box.beside()}</sup>@endif</i>@endfor
