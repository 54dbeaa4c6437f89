@import alley.app.web.arcade.WingsRoutes
@import alley.app.web.http.Page
@param Page p
@param WingsRoutes.SubmittedWinView it
@template.wings.scores(p = p, it = it.levelPage())
<p id="verdict" hx-swap-oob="innerHTML">${p.say(it.verdict())}</p>
<div id="last-player" hx-swap-oob="innerHTML">@template.wings.saveAs(p = p, player = it.levelPage().player())</div>
