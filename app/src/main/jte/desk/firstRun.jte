@import alley.app.web.desk.FirstRunSteps
@import alley.app.web.http.Page
@param Page p
@param FirstRunSteps it
@param boolean openPlay
<ol class="steps" aria-label="${p.t("desk.first-steps")}">
  <li class="card ${it.styleOf(1)}" aria-current="${it.step() == 1 ? "step" : null}">
    <h2>${p.t("desk.let-phones-join")}</h2>
    <p>${p.t(it.phonesIn() ? "desk.step-phones-done" : "desk.step-phones")}</p>
    @if(!it.phonesIn())
      <p class="row wrap">
        <button class="${it.step() == 1 ? "primary" : null}" hx-post="/desk/phones">${p.t("desk.let-phones-join")}</button>
        @if(it.step() == 1)<button hx-post="/desk/steps/phones">${p.t("desk.not-now")}</button>@endif
      </p>
    @endif
  </li>
  <li class="card ${it.styleOf(2)}" aria-current="${it.step() == 2 ? "step" : null}">
    <h2>${p.t("desk.tv")}</h2>
    @if(it.tvAddress().isPresent())
      <p>${p.t("desk.tv-address")}</p>
      <p class="address large">${it.tvAddress().get()}</p>
    @else
      <p>${p.t("desk.tv-by-cable")} <a href="/lanes/1" target="_blank">${p.t("desk.open-board")}</a></p>
    @endif
    @if(it.step() == 2)<p class="row wrap"><button class="primary" hx-post="/desk/steps/tv">${p.t("desk.next-step")}</button><a href="/desk/phones">${p.t("desk.trouble")}</a></p>@endif
  </li>
  <li class="card ${it.styleOf(3)}" aria-current="${it.step() == 3 ? "step" : null}">
    <h2>${p.t("desk.start")}</h2>
    <p><a class="button${it.step() == 3 ? " primary" : ""}" href="/desk/start">${p.t("desk.start")}</a></p>
    @template.desk.openPlay(p = p, on = openPlay)
  </li>
</ol>
