@import alley.app.records.ImportReport
@param alley.app.web.http.Page p
@param alley.app.web.records.ImportRoutes.Preview it
!{var draft = it.draft();}
<section class="card stack">
  <h2>${p.t(it.stored() ? "import.done" : "import.preview")}</h2>
  <ul class="plain">
    @for(var problem : draft.badFiles())<li class="bad">${p.say(problem)}</li>@endfor
    @for(var line : it.outcome().map(outcome -> ImportReport.of(draft, outcome, !it.stored())).orElse(java.util.List.of()))<li>${p.say(line)}</li>@endfor
  </ul>
  @if(!draft.badRows().isEmpty() || !draft.passed().isEmpty())
    <details open="${!draft.badRows().isEmpty()}"><summary>${p.t("import.rows-left-out")}</summary><ul class="plain">
      @for(var problem : draft.badRows().stream().limit(2000).toList())<li class="bad">${p.say(problem)}</li>@endfor
      @for(var problem : draft.passed().stream().limit(200).toList())<li class="soft">${p.say(problem)}</li>@endfor
    </ul></details>
  @endif
  @if(it.stored())
    <p class="row"><a class="button primary" href="/bowlers">${p.t("bowlers.title")}</a>
      @if(it.outcome().get().id() > 0)<button type="button" class="danger" hx-post="/desk/import/${it.outcome().get().id()}/undo" hx-params="none">${p.t("import.undo")}</button>@endif</p>
  @elseif(it.outcome().isPresent())
    @if(!draft.badRows().isEmpty())<label class="check"><input type="checkbox" name="skip-bad" checked="${it.skipBad()}">${p.t("import.help.skip-bad")}</label>@endif
    <p><button type="button" class="primary" hx-post="/desk/import?store" hx-disabled-elt="this" disabled="${!draft.canStore(it.skipBad()) || it.outcome().get().added() == 0}">${p.t("import.go")}</button></p>
    @template.records.table(p = p, it = draft.games().limit(8).toList())
    <details open="${draft.names().stream().anyMatch(named -> named.inFile().isEmpty() || !named.inFile().equals(named.as()))}">
      <summary>${p.t("import.store-as")}</summary>
      <div class="row wrap">@for(var named : draft.names().stream().limit(200).toList())
        <label>${named.inFile().isEmpty() ? p.t("import.no-name") : named.inFile()} (${named.games()})<input type="hidden" name="in-file" value="${named.inFile()}"><input name="as" value="${named.as()}" maxlength="40"></label>
      @endfor</div>
    </details>
  @endif
</section>
