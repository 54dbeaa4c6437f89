@import alley.app.league.ui.RecapForms
@import alley.app.web.http.Page
@param Page p
@param RecapForms it
@template.competitions.page(p = p, header = it.header(), title = p.t("league.recap-forms"), body = @`
  <form class="card stack on-screen" data-submit-on-change autocomplete="off">
    <div class="row wrap">
      <label>${p.t("league.recap-forms")}<select name="team">
        <option value="0">${p.t("league.every-match")}</option>
        @for(var team : it.teams())<option value="${team.id()}" selected="${team.id() == it.team()}">${team.name()}</option>@endfor
      </select></label>
      <button type="button" class="primary" data-do="print">${p.t("web.print")}</button>
    </div>
    <div class="ticks">@for(var extra : RecapForms.RecapFormOption.values())
      <label class="check"><input type="checkbox" name="with" value="${extra.name()}" checked="${it.extras().contains(extra)}">${p.t("league.extra." + extra.name())}</label>
    @endfor</div>
  </form>
  @for(var form : it.forms())
    <section class="card recap recap-form">
      <p class="toolbar"><span>${form.heading()}</span><b>${form.copy()}</b></p>
      <div class="columns">@for(var side : form.sides())
        <div class="scroll" tabindex="0"><h2>${side.team()}</h2><small>${side.about()}</small>
          @template.competitions.table(p = p, it = side.table())
          <p class="signature">${p.t("league.captain")}</p>
        </div>
      @endfor</div>
      <p class="lines">${it.message()}</p><p class="soft">${it.officers()}</p>
    </section>
  @endfor
`)
