@param alley.app.web.http.Page p
@param alley.app.web.competitions.WeekRoutes.Week it
@for(var card : it.cards())
  @if(card.key().equals(it.saved()))<input type="hidden" name="stamp" value="${alley.app.leagues.Nights.stamp(card)}">@endif
  @template.leagues.sums(p = p, it = it, card = card, swap = true)
@endfor
@template.leagues.missing(p = p, it = it, swap = true)
