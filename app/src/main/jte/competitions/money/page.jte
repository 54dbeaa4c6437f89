@import alley.app.competitions.ui.money.MoneyView
@import alley.app.web.http.Page
@param Page p
@param MoneyView it
!{String query = "?entry=" + it.nextId() + "&seen=" + it.rules().seen();}
!{String write = it.path() + "/money" + query;}
@template.competitions.page(p = p, header = it.header(), title = p.t("money.title"), body = @`
  @if(!it.sessions().isEmpty())<div class="title week-title"><h2>${p.say(it.title())}</h2>@template.competitions.sessions(p = p, it = it.sessions())</div>@endif
  <div class="columns">
    <div class="stack">
      @if(it.isNew())<p class="notice">${p.t("money.none")}</p>@endif
      @if(it.hasMoreToCarry())
        <p class="notice row wrap"><span>${p.t("money.more-to-carry")}</span><button hx-post="${it.header().path()}/carry-over">${p.t("money.carry-again")}</button></p>
      @endif
      @if(!it.accounts().isEmpty())
        <section id="owing" class="card"><h2>${p.t("money.who-owes")}</h2>
          @for(var account : it.accounts())
            <form class="account" hx-post="${it.path()}/money/settle${query}" data-bowler="${account.name()}">
              <span><b>${account.name()}</b><small>@for(String part : account.why())<span>${part}</span>@endfor</small></span><b>${account.owes()}</b>
              <input type="hidden" name="bowler" value="${account.name()}"><input type="hidden" name="amount" value="${account.amount()}">
              @if(account.settles().isPresent())
                <input type="hidden" name="kind" value="${account.settles().get().name()}"><button>${p.t("money.settle." + account.settles().get().name())} ${account.open().orElse("")}</button>
              @else
                <span class="settled">${account.open().isPresent() ? "→" : "✓"}</span>
              @endif
            </form>
          @endfor
        </section>
      @endif
      <details id="fees" class="card" open="${it.isNew()}"><summary>${p.t("money.fees")}</summary>
        <form class="stack" hx-post="${it.path()}/money/fees?seen=${it.rules().seen()}&amp;shown=${it.session()}" autocomplete="off">
          @template.competitions.settings(p = p, it = it.rules().groups())
          <p class="go row">@template.competitions.from(p = p, it = it.rules().from())<button class="primary">${p.t("web.save")}</button></p>
        </form>
      </details>
    </div>
    <div class="stack">
      <form id="cash" class="card stack" hx-post="${write}&amp;kind=COUNTED" autocomplete="off">
        <h2>${p.t("money.tonight")}</h2>
        <p class="figures"><span><b>${it.cash().expected()}</b>${p.say(it.cash().expectedIs())}</span><span><b>${it.cash().stillOwed()}</b>${p.t("money.still-owed")}</span><span><b>${it.cash().inAll()}</b>${p.t("money.cash")}</span></p>
        <p class="row"><label>${p.t("money.kind.COUNTED")}<input name="amount" inputmode="decimal" value="${it.cash().counted()}" required></label><button>${p.t("money.compare")}</button></p>
        <p class="${it.cash().differs() ? "bad" : "soft"}" role="status">${it.cash().verdict()}</p>
      </form>
      <section class="card stack"><h2>${p.t("money.write")}</h2>
        <form id="entry" class="stack" hx-post="${write}" autocomplete="off">
          <div class="row wrap">
            <label>${p.t("money.what")}<select name="kind">@for(var kind : it.kinds())<option value="${kind.name()}" class="${kind.isOnAnAccount() ? null : "no-name"}">${p.t("money.write." + kind.name())}</option>@endfor</select></label>
            <label class="whose">${p.t("desk.name")}<input name="bowler" list="names" maxlength="40"></label>
            <label>${p.t("money.amount")}<input name="amount" inputmode="decimal"></label>
            <label class="year">${p.t("money.year")}<input name="year" inputmode="numeric" value="${it.year()}"></label>
            <label class="note">${p.t("money.note")}<input name="note" maxlength="100"></label>
          </div>
          <button>${p.t("money.add")}</button>
        </form>
        @for(var entry : it.written())<p class="seat"><span>${entry.text()}</span>@if(entry.canRemove())<button class="link" hx-post="${it.path()}/money/strike?entry=${entry.id()}">${p.t("money.strike")}</button>@endif</p>@endfor
      </section>
      @if(it.fund().isPresent())
        <section id="fund" class="card stack scroll"><h2>${p.t("money.fund")}</h2>@template.competitions.table(p = p, it = it.fund().get())
          @if(it.fundWarning().isPresent())<p class="notice">${p.say(it.fundWarning().get())}</p>@endif
          @if(it.fundShared().isPresent())
            <p class="seat"><span>${it.fundShared().get().text()}</span><button class="link" hx-post="${it.path()}/money/strike?entry=${it.fundShared().get().id()}">${p.t("money.strike")}</button></p>
          @else
            <p class="soft">${p.t("money.share-help")}</p><button hx-post="${write}&amp;kind=FUND_SHARED">${p.t("money.share")}</button>
          @endif
        </section>
      @endif
      <section class="card stack"><h2>${p.t("money.summary")}</h2>@template.competitions.table(p = p, it = it.summary())
        <a class="button" href="${it.header().path()}/money/statement?week=${it.session()}">${p.t("money.statement")}</a>
        <a class="button" href="${it.header().path()}/money/payouts?week=${it.session()}">${p.t("money.payouts")}</a>
      </section>
    </div>
  </div>
  <datalist id="names">@for(String name : it.names())<option value="${name}"></option>@endfor</datalist>
`)
