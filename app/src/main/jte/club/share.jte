@import alley.app.web.http.Page
@param Page p
@param String chat
<section class="card stack on-screen needs-server"><h2>${p.t("league.for-chat")}</h2>
  <textarea id="chat" rows="6" readonly aria-label="${p.t("league.for-chat")}">${chat}</textarea>
  <p class="row wrap"><button data-do="copy" data-done="${p.t("league.copied")}">${p.t("league.copy")}</button><button data-do="picture">${p.t("club.picture")}</button></p>
  <div id="picture" class="stack" hidden>
    <p class="row wrap"><a class="button" download="result.png">${p.t("club.save-picture")}</a><span class="soft">${p.t("club.picture-help")}</span></p>
    <img alt="${p.t("league.tonight")}">
  </div>
</section>
