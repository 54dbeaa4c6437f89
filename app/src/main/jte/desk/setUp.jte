@import alley.app.lanes.HouseSettings
@import alley.app.web.desk.DeskTab
@import alley.app.web.desk.HouseRoutes
@import alley.app.web.http.Page
@param Page p
@param HouseRoutes.HouseSetUpPage it
@template.desk.frame(p = p, tab = DeskTab.SET_UP, body = @`
  <div class="columns">
    <section class="card stack">
      <h2>${p.t("desk.phones")}</h2>
      @if(!it.phonesIn())
        <p>${p.t("desk.phones-closed")}</p>
        <button class="primary" hx-post="/desk/phones">${p.t("desk.let-phones-join")}</button>
      @elseif(it.address().isEmpty())
        <p>${p.t("desk.no-network")}</p>
      @else
        <p>${p.t("desk.phones-open")}</p>
        @template.qr(link = it.address().get(), label = it.address().get())
        <p class="address">${it.address().get()}</p>
        @if(!it.others().isEmpty())<p>${p.t("desk.other-address")}</p>@endif
        @for(String other : it.others())<button hx-post="/desk/phones?address=${Page.encode(other)}">${other}</button>@endfor
        <details>
          <summary>${p.t("desk.host-phone")}</summary>
          <p>${p.t("desk.host-phone-help")}</p>
          @template.qr(link = it.address().get() + it.hostPath(), label = p.t("desk.host-phone"))
        </details>
      @endif
      @if(it.phonesIn() && it.canClose())<button class="danger" hx-post="/desk/phones?open=no">${p.t("desk.shut-phones-out")}</button>@endif
    </section>
    <div class="stack">
      <section class="card stack">
        <h2>${p.t("desk.tv")}</h2>
        @if(it.tvAddress().isPresent())
          <p>${p.t("desk.tv-address")}</p>
          <p class="address large">${it.tvAddress().get()}</p>
        @else
          <p>${p.t("desk.tv-by-cable")} <a href="/lanes/1" target="_blank">${p.t("desk.open-board")}</a></p>
        @endif
      </section>
      <section class="card stack">
        <h2>${p.t("desk.trouble")}</h2>
        <ul><li>${p.t("desk.trouble.wifi")}</li><li>${p.t("desk.trouble.firewall")}</li><li>${p.t("desk.trouble.guest")}</li></ul>
      </section>
    </div>
    <div class="stack">
      <section class="card stack">
        <h2>${p.t("web.lanes")}</h2>
        <form class="row" hx-post="/desk/lanes">
          <label>${p.t("desk.lane-count")}<input name="lanes" type="number" min="1" max="${HouseSettings.MAX_LANES}" value="${it.lanes()}" required></label>
          <button>${p.t("web.save")}</button>
        </form>
        <a class="button" href="/desk/lane-cards">${p.t("desk.lane-cards")}</a>
      </section>
      
    </div>
  </div>
`)
