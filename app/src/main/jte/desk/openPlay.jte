@param alley.app.web.http.Page p
@param boolean on
<button id="open-play" class="switch" role="switch" aria-checked="${String.valueOf(on)}" hx-post="/desk/open-play?open=${on ? "no" : "yes"}">
  <span><b>${p.t("desk.open-play")}</b> <small>${p.t(on ? "desk.open-play-on" : "desk.open-play-off")}</small></span>
</button>
