@import alley.scoresheet.ScoreSheetView
@param ScoreSheetView it
<div class="sheet" >
    @for(var line : it.lines())<div class="slot">@template.line(sheet = it, it = line)</div>@endfor
</div>
@if(!it.teams().isEmpty())
    <ul class="teams">
        @for(var team : it.teams())
            <li class="${team.winner() ? "winner" : null}">
                <span class="name">${team.name()}</span>
                <b>${team.total()}</b>
                <small>@for(String part : team.about())<span>${part}</span>@endfor</small>
            </li>
        @endfor
    </ul>
@endif
@if(!it.seriesResult().isEmpty())<p class="series-result">${it.seriesResult()}</p>@endif
