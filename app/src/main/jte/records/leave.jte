@param alley.app.web.http.Page p
@param alley.bowling.stats.BallTally.Practice it
@param alley.app.web.records.RecordRoutes.Profile profile
!{var figure = alley.app.records.Figure.of(it, p.language()); var pins = it.leave().pins(); int[] row = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};}
<a href="${profile.games(figure.behind())}">
  <svg viewBox="-21 -32 42 38" aria-hidden="true" class="${it.leave().split() ? "split" : "whole"}">
    @for(int pin = 0; pin < 10; pin++)
      <circle r="4" cx="${(pin - row[pin] * (row[pin] + 1) / 2) * 10 - row[pin] * 5}" cy="${-9 * row[pin]}" class="${pins != null && pins.contains(pin + 1) ? "stands" : "fell"}"/>
    @endfor
    @if(pins == null)<text y="-10">${it.leave().standing()}</text>@endif
  </svg>
  <b>${figure.label()}</b><small>${figure.counts()}</small><span>${p.t("stats.costs", figure.value())}</span>
</a>
