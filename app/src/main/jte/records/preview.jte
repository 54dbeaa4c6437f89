@import alley.app.web.http.Page
@import alley.app.web.records.PreviewView
@param Page p
@param PreviewView it
<section class="card stack">
    <h2>${p.t(it.stored() ? "import.done" : "import.preview")}</h2>
    <ul class="plain">
        @for(var fault : it.badFiles())<li class="bad">${p.say(fault)}</li>@endfor
        @for(var line : it.report())<li>${p.say(line)}</li>@endfor
    </ul>
    @if(!it.badRows().isEmpty() || !it.passed().isEmpty())
        <details open="${!it.badRows().isEmpty()}"><summary>${p.t("import.rows-left-out")}</summary><ul class="plain">
            @for(var fault : it.badRows())<li class="bad">${p.say(fault)}</li>@endfor
            @for(var row : it.passed())<li class="soft">${p.say(row)}</li>@endfor
        </ul></details>
    @endif
    @if(it.stored())
        <p class="row"><a class="button primary" href="/bowlers">${p.t("bowlers.title")}</a>
            @if(it.importId() > 0)<button type="button" class="danger" hx-post="/desk/import/${it.importId()}/undo" hx-params="none">${p.t("import.undo")}</button>@endif</p>
    @elseif(it.readable())
        @if(!it.badRows().isEmpty())<label class="check"><input type="checkbox" name="skip-bad" checked="${it.skipBad()}">${p.t("import.skip-bad")}</label>@endif
        <p><button type="button" class="primary" hx-post="/desk/import?store"  disabled="${!it.canStore()}">${p.t("import.go")}</button></p>
        @template.records.table(p = p, it = it.firstGames())
        <details open="${it.namesDiffer()}">
            <summary>${p.t("import.store-as")}</summary>
            <div class="row wrap">@for(var named : it.names())
                <label>${named.inFile().isEmpty() ? p.t("import.no-name") : named.inFile()} (${named.games()})
                    <input type="hidden" name="in-file" value="${named.inFile()}"><input name="as" value="${named.as()}" maxlength="40">
                </label>
            @endfor</div>
        </details>
    @endif
</section>
