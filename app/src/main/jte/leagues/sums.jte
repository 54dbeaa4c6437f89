@param alley.app.web.http.Page p
@param alley.app.web.competitions.WeekRoutes.Week it
@param alley.bowling.league.Card card
@param boolean swap
!{var recap = it.recap(card).filter(each -> card.hasScores());}
<p id="sums-${java.util.HexFormat.of().formatHex(card.key().getBytes(java.nio.charset.StandardCharsets.UTF_8))}" class="sums soft" hx-swap-oob="${swap ? "true" : null}">@if(it.saved().equals(card.key()))✓ ${p.t("wings.saved")} @endif
  @if(recap.isPresent() && !card.team().isEmpty())${p.t("league.sums", recap.get().scratch(), recap.get().total(), alley.app.leagues.Workings.points(recap.get().points()))}@endif</p>
