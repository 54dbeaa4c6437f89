@import alley.scoresheet.SheetView
@param SheetView it
<div class="sheet balls-${it.ballsPerFrame()}">
    @for(var line : it.lines())<div class="slot">@template.line(sheet = it, it = line)</div>@endfor
</div>
@if(!it.teams().isEmpty())
    <ul class="teams">
        @for(var team : it.teams())
            <li class="${team.winner() ? "winner" : null}">
                <span class="name">${team.name()}</span>
                <small>@for(String part : team.about())<span>${part}</span>@endfor</small>
                <b>${team.total()}</b>
            </li>
        @endfor
    </ul>
@endif
@if(!it.seriesResult().isEmpty())<p class="series-result">${it.seriesResult()}</p>@endif
