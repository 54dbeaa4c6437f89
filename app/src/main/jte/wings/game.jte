@import alley.app.arcade.Levels
@import alley.app.web.http.Page
@param Page p
@param int level
@param String replay = ""
@param gg.jte.Content sign
<section id="game" data-state="ready" data-number="${level}" data-level="${Levels.shipped(level).toString()}" data-replay="${replay}">
    <header>
        <h1>${Levels.title(level, p.language())}</h1>
        <p><small>${p.t("wings.score")}</small> <b id="score">0</b></p>
        <p><small>${p.t("wings.seeds")}</small> <b><span id="seeds">0</span>/${Levels.shipped(level).seeds()}</b></p>
    </header>
    <div class="field">
        <canvas role="img" aria-label="${p.t("wings.title")}"></canvas>
        <p id="how-to-start" data-when="waiting" role="status"><span class="by-keys">${p.t("wings.press-to-start")}</span><span class="by-touch">${p.t("wings.swipe-to-start")}</span></p>
        <div class="sign stack" data-when="ready paused won lost">
            <h2 data-when="paused">${p.t("wings.paused.page")}</h2>
            ${sign}
            <a class="to-levels" href="#scores">${p.t("wings.to-levels")}</a>
        </div>
    </div>
    <footer>
        <p id="mood" data-safe="${p.t("wings.safe-for", "#")}" data-hunting="${p.t("wings.hunting")}" data-circling="${p.t("wings.circling")}"></p>
        <button data-do="pause">${p.t("wings.pause")}</button>
        <button data-do="mute" aria-pressed="false">${p.t("wings.mute")}</button>
    </footer>
</section>
