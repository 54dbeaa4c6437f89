@import alley.app.web.http.Page
@import alley.app.web.lanes.DeskRoutes
@param Page p
@param DeskRoutes.Phones it
!{var addresses = it.listeners().addresses();}
@template.layout(p = p, title = p.t("desk.phones"), body = @`
  <h1>${p.t("desk.phones")}</h1>
  <div class="columns">
    <section class="card stack">
      @if(!it.listeners().isOpen())
        <p>${p.t("desk.phones-closed")}</p>
        <button class="primary" hx-post="/desk/phones">${p.t("desk.let-phones-join")}</button>
      @elseif(addresses.isEmpty())
        <p>${p.t("desk.no-network")}</p>
      @else
        <p>${p.t("desk.phones-open")}</p>
        @template.qr(link = addresses.get(0), label = addresses.get(0))
        <h2 class="address">${addresses.get(0)}</h2>
        @if(addresses.size() > 1)<p>${p.t("desk.other-address")}</p>@endif
        @for(String other : addresses.subList(1, addresses.size()))<button hx-post="/desk/phones?address=${Page.encode(other)}">${other}</button>@endfor
        <details>
          <summary>${p.t("desk.host-phone")}</summary>
          <p>${p.t("desk.host-phone-help")}</p>
          @template.qr(link = addresses.get(0) + it.hostPath(), label = p.t("desk.host-phone"))
        </details>
      @endif
      @if(it.listeners().isOpen() && it.listeners().canClose())
        <p>${p.t("desk.phones-until-stop")}</p>
        <button class="danger" hx-post="/desk/phones?open=no">${p.t("desk.shut-phones-out")}</button>
      @endif
    </section>
    <section class="card">
      <h2>${p.t("desk.trouble")}</h2>
      <ul><li>${p.t("desk.trouble.wifi")}</li><li>${p.t("desk.trouble.firewall")}</li><li>${p.t("desk.trouble.guest")}</li></ul>
    </section>
  </div>
`)
