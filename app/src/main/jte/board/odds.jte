@import alley.app.records.Odds
@import alley.app.records.OddsText
@param alley.app.web.http.Page p
@param java.util.List<Odds.Standing> it
<p class="odds">
  @if(it.size() == 1)
    <span><small>${p.t("odds.expected")}</small> <b>${Math.round(it.get(0).chance().score().expected())}</b></span>
  @else
    <small>${p.t("odds.to-win")}</small>
    @for(var side : it)<span>${side.name()} <b>${OddsText.percent(side.chance().win())}</b></span>@endfor
  @endif
</p>
