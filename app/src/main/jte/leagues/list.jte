@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param java.util.List<Leagues.Listed> it
!{var shown = it.stream().filter(league -> p.host() || league.published() > 0).toList();}
@template.layout(p = p, title = p.t("league.title"), assets = new String[] {"league.css"}, body = @`
<h1>${p.t("league.title")}</h1>
<div class="columns">
  <div class="stack">
    @if(shown.isEmpty())<p class="card">${p.t("league.none")}</p>@endif
    @for(var league : shown)
      <section class="card stack"><h2>${league.name()}</h2>@template.leagues.links(p = p, id = league.id())</section>
    @endfor
  </div>
  @if(p.host())
    <form id="new-league" class="card stack" hx-post="/desk/leagues" autocomplete="off">
      <h2>${p.t("league.new")}</h2>
      <label>${p.t("desk.name")}<input name="name" maxlength="40" required></label>
      @for(Preset preset : Preset.values())<label class="check"><input type="radio" name="preset" value="${preset.name()}" checked="${preset == Preset.HANDICAP}">${p.t("league.preset." + preset.name())}</label>@endfor
      <div class="row wrap">@for(Setting setting : java.util.List.of(Setting.GAMES, Setting.TEAM_SIZE, Setting.PERCENT, Setting.BASE))@template.leagues.setting(p = p, it = setting, settings = Preset.HANDICAP.settings())@endfor</div>
      <button class="primary">${p.t("league.create")}</button>
    </form>
  @endif
</div>
`)
