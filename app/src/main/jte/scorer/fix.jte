@import alley.app.web.http.Page
@import alley.app.web.lanes.Keypad
@import alley.app.web.lanes.ScorerRoutes
@import alley.app.web.lanes.SheetText
@param Page p
@param ScorerRoutes.Fix it
!{var player = it.sheet().match().player(it.player()); var frames = it.game().frames(); var legal = it.isFilled() ? java.util.List.<String>of() : Keypad.legal(it.game());}
!{String again = ScorerRoutes.path(it.sheet()) + "/frame?player=" + it.player() + "&frame=" + it.frame() + "&marks="; int boxes = SheetText.boxes(it.game().rules(), it.frame());}
<h2 id="dialog-title">${p.t("scorer.fix", player.name(), it.frame())}</h2>
<p>${p.t("scorer.fix-help")}</p>
<p class="was-and-now" role="status">
  <span class="boxes was">@template.board.boxes(frame = player.game().frames().size() < it.frame() ? null : player.game().frames().get(it.frame() - 1), count = boxes)</span> →
  <span class="boxes">@template.board.boxes(frame = frames.size() < it.frame() ? null : frames.get(it.frame() - 1), count = boxes)</span>
</p>
<div class="keys" hx-target="#dialog">
  @for(String key : Keypad.KEYS)
    <button id="fix-${Keypad.KEYS.indexOf(key)}" data-value="${key}" hx-get="${again + Page.encode(it.marks() + key + "|")}" disabled="${!legal.contains(key)}" aria-label="${Keypad.spoken(key, p)}">@template.scorer.key(p = p, key = key)</button>
  @endfor
</div>
<form class="row" hx-post="${ScorerRoutes.path(it.sheet())}/changes" hx-swap="none">
  <input type="hidden" name="action" value="correct">
  <input type="hidden" name="player" value="${it.player()}">
  <input type="hidden" name="frame" value="${it.frame()}">
  <input type="hidden" name="value" value="${it.marks()}">
  @if(!it.isFilled())<input type="hidden" name="version" value="${it.sheet().version()}">@endif
  <button type="button" id="fix-clear" hx-get="${again}" hx-target="#dialog" hx-swap="innerHTML">${p.t("scorer.start-over")}</button>
  <button class="primary" disabled="${!it.canSave()}" autofocus="${it.isFilled()}">${p.t("web.save")}</button>
</form>
