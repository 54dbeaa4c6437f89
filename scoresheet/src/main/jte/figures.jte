@import alley.scoresheet.stats.StatisticTile
@import java.util.List
@param List<StatisticTile> it
@param String rival
<div class="figures">
    @for(var tile : it)
        <a href="${tile.games()}">
            <small>${tile.own().label()}</small><b>${tile.own().value()}</b><small>${tile.own().counts()}</small>
            @if(tile.rivals().isPresent())<span class="rival"><small>${rival}</small><b>${tile.rivals().get().value()}</b><small>${tile.rivals().get().counts()}</small></span>@endif
        </a>
    @endfor
</div>
