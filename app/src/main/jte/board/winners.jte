@param alley.app.web.http.Page p
@param alley.app.web.board.WinnersView it
<div class="winners">
    @for(var podium : it.podiums())
        <div class="podium ${podium.winners().get(0).colour()}">
            <p class="what">${podium.title()}</p>
            <p class="names">@for(var winner : podium.winners())<span class="${winner.colour()}">${winner.text()}</span> @endfor</p>
            <b>${podium.total()}</b>
        </div>
    @endfor
    @if(!it.personalBests().isEmpty())
        <p class="bests"><b>${p.t("lanes.personal-best")}</b> @for(var best : it.personalBests())<span class="${best.colour()}">${best.text()}</span> @endfor</p>
    @endif
</div>
