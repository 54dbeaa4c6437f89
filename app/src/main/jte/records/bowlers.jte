@import alley.app.records.Figure
@import alley.app.records.People
@param alley.app.web.http.Page p
@param java.util.List<People.Person> it
@template.layout(p = p, title = p.t("bowlers.title"), body = @`
<div class="title">
  <h1>${p.t("bowlers.title")}</h1>
  <a class="button" href="/bowlers/0">${p.t("bowlers.overall")}</a>
  @if(p.host())<a class="button primary" href="/desk/import">${p.t("import.title")}</a>@endif
</div>
<div class="columns">
  <div class="card scroll">
    @if(it.isEmpty())<p>${p.t("bowlers.none")}</p>@else
    <table>
      <thead><tr><th>${p.t("desk.name")}</th><th class="number">${p.t("stats.games")}</th><th class="number">${p.t("stats.average")}</th><th class="wide">${p.t("bowlers.latest")}</th></tr></thead>
      <tbody>@for(var person : it)
        <tr><td><a href="/bowlers/${person.bowler().id()}">${person.bowler().name()}</a></td><td class="number">${person.games()}</td><td class="number">${Figure.mean(person.average())}</td><td class="wide">${person.latest()}</td></tr>
      @endfor</tbody>
    </table>
    @endif
  </div>
  @if(p.host())
    <form class="card stack" hx-post="/desk/games" hx-disabled-elt="find button" autocomplete="off">
      <h2>${p.t("games.add")}</h2>
      @template.records.facts(p = p, name = "", typed = "", date = java.time.LocalDate.now(java.time.ZoneId.systemDefault()), centre = "", rules = alley.bowling.Rules.TENPIN)
      <datalist id="names">@for(var person : it)<option value="${person.bowler().name()}"></option>@endfor</datalist>
      <button class="primary">${p.t("games.add")}</button>
    </form>
  @endif
</div>
`)
