@import alley.app.web.http.Page
@param Page p
@param String next
@param gg.jte.Content afterAWin
<%-- The overlay on a game being played. The parameter next is the next level's address, or empty on the last. --%>
<div class="stack" data-when="ready">
    <ul>
        <li>${p.t("wings.rule.seeds")}</li>
        <li>${p.t("wings.rule.eagles")}</li>
        <li>${p.t("wings.rule.power")}</li>
    </ul>
    <p class="kinds soft">@for(var kind : alley.wings.Eagle.Kind.values())<span class="kind-${kind.letter()}">${p.t("wings.eagle." + kind.letter() + ".page")}</span> @endfor</p>
</div>
<p data-when="ready paused"><span class="by-keys">${p.t("wings.how")}</span><span class="by-touch">${p.t("wings.how-by-touch")}</span></p>
<h2 data-when="won" role="status">${p.t("wings.won")}</h2>
<h2 data-when="lost" role="status">${p.t("wings.lost")}</h2>
${afterAWin}
<div id="onward" class="row choices">
    <button class="primary" data-when="ready" data-do="fly" disabled>${p.t("wings.start")}</button>
    <button class="primary" data-when="paused" data-do="fly">${p.t("wings.continue")}</button>
    <button data-when="paused" data-do="retry">${p.t("wings.restart")}</button>
    @if(!next.isEmpty())
        <a id="next" class="button primary" data-when="won" href="${next}">${p.t("wings.next")}</a>
        <button data-when="won" data-do="retry">${p.t("wings.retry")}</button>
    @endif
    <button class="primary" data-when="${next.isEmpty() ? "lost won" : "lost"}" data-do="retry">${p.t("wings.retry")}</button>
</div>
