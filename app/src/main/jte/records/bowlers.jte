@import alley.app.records.People
@import alley.bowling.Rules
@import alley.scoresheet.details.Details
@import alley.scoresheet.stats.Figure
@param alley.app.web.http.Page p
@param java.util.List<People.Person> it
@template.layout(p = p, title = p.t("bowlers.title"), assets = new String[] {"records.css"}, body = @`
<div class="title">
  <h1>${p.t("bowlers.title")}</h1>
  <a href="/pocket/">${p.t("bowlers.pocket")}</a>
        @if(!it.isEmpty())<a href="/bowlers/0">${p.t("bowlers.overall")}</a>@endif
  @if(p.host() && !it.isEmpty())<a class="button primary" href="/desk/import">${p.t("import.title")}</a>@endif
</div>
<div class="columns">
  @if(it.isEmpty())
      <section class="empty">
        <p>${p.t("bowlers.none")}</p>
        @if(p.host())<a class="button primary" href="/desk/import">${p.t("import.title")}</a>@else<a class="button primary" href="/">${p.t("web.home")}</a>@endif
      </section>
    @else
    <div class="card scroll">
    <table>
      <thead><tr><th>${p.t("desk.name")}</th><th class="number">${p.t("stats.games")}</th><th class="number">${p.t("stats.average")}</th><th class="wide">${p.t("bowlers.latest")}</th></tr></thead>
      <tbody>@for(var person : it)
        <tr><td class="long"><a class="name" href="/bowlers/${person.bowler().id()}">${person.bowler().name()}</a></td><td class="number">${person.games()}</td><td class="number">@if(person.rules() != Rules.TENPIN)<small>${p.words().rules(person.rules())}</small> @endif<b>${Figure.mean(person.average())}</b></td><td class="wide soft">${p.day(person.latest())}</td></tr>
      @endfor</tbody>
    </table>
    </div>
    @endif
  @if(p.host())
    <form class="card stack" hx-post="/desk/games"  autocomplete="off">
      <h2>${p.t("games.add")}</h2>
      @template.records.facts(p = p, name = "", typed = "", date = java.time.LocalDate.now(java.time.ZoneId.systemDefault()), details = Details.NONE, rules = alley.bowling.Rules.TENPIN)
      <datalist id="names">@for(var person : it)<option value="${person.bowler().name()}"></option>@endfor</datalist>
      <button>${p.t("games.add")}</button>
    </form>
  @endif
</div>
`)
