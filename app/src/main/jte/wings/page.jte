@import alley.app.arcade.Levels
@import alley.app.web.arcade.WingsRoutes
@import alley.app.web.http.Page
@param Page p
@param WingsRoutes.Corner it
@template.layout(p = p, title = p.t("wings.title"), assets = new String[] {"wings.css", "wings.js"}, body = @`
<div class="arcade">
  <section id="game" data-state="ready" data-level="${Levels.shipped(it.level()).toString()}" data-replay="${it.canWatch() ? it.watched().get().replay().toString() : ""}">
    <header>
      <h1>${Levels.title(it.level(), p.language())}</h1>
      <p><small>${p.t("wings.score")}</small> <b id="score">0</b></p>
      <p><small>${p.t("wings.seeds")}</small> <b><span id="seeds">0</span>/${Levels.shipped(it.level()).seeds()}</b></p>
    </header>
    <div class="field">
      <canvas role="img" aria-label="${p.t("wings.title")}"></canvas>
      <div class="sign stack">
        <div class="stack" data-when="ready">
          @if(it.watched().isPresent())
            !{var win = it.watched().get().win();}
            <h2>${p.t("wings.watching", win.player(), win.score())}</h2>
            @if(!it.canWatch())<p>${p.t("wings.recorded-result", it.watched().get().replay().engine())}</p>@endif
          @endif
          @if(!it.canWatch())
            <ul>
              <li>${p.t("wings.rule.seeds")}</li>
              <li>${p.t("wings.rule.eagles")}</li>
              <li>${p.t("wings.rule.power")}</li>
            </ul>
            <small>${p.t("wings.how")}</small>
          @endif
        </div>
        <h2 data-when="paused">${p.t("wings.pause")}</h2>
        <h2 data-when="won" role="status">${p.t("wings.won")}</h2>
        <h2 data-when="lost" role="status">${p.t("wings.lost")}</h2>
        @if(!it.canWatch())
          <form class="row" data-when="ready won lost" hx-post="/wings/scores" hx-target="#scores" autocomplete="off">
            <label>${p.t("wings.your-name")}<input name="name" value="${it.player()}" maxlength="40" required></label>
            <input type="hidden" name="replay">
            <button id="save" data-when="won">${p.t("web.save")}</button>
            <p id="saved" data-when="won" hidden>${p.t("wings.saved")}</p>
          </form>
        @endif
        <p class="row">
          <button class="primary" data-when="ready paused" data-do="fly">${p.t(it.canWatch() ? "wings.watch" : "wings.fly")}</button>
          @if(!it.canWatch() && it.level() < Levels.COUNT)<a id="next" class="button primary" data-when="won" href="/wings?level=${it.level() + 1}">${p.t("wings.next")}</a>@endif
          <button data-when="won lost paused" data-do="retry">${p.t("wings.retry")}</button>
          @if(it.canWatch())<a class="button" href="/wings?level=${it.level()}">${p.t("wings.play-it")}</a>@endif
        </p>
      </div>
    </div>
    <footer>
      <p id="mood" data-high="${p.t("wings.flying-high")}" data-hunting="${p.t("wings.hunting")}" data-circling="${p.t("wings.circling")}"></p>
      <button data-do="pause">${p.t("wings.pause")}</button>
      <button data-do="mute" aria-pressed="false">${p.t("wings.mute")}</button>
    </footer>
    <p class="kinds">@for(var kind : alley.wings.Eagle.Kind.values())<span class="kind-${kind.letter()}">${p.t("wings.eagle." + kind.letter())}</span> @endfor</p>
  </section>
  <aside id="scores" class="stack">@template.wings.scores(p = p, it = it)</aside>
</div>
`)
