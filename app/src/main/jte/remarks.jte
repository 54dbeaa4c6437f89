@param alley.app.web.http.Page p
@param alley.app.sheets.grid.ReadingNotes it
!{var skipped = it.skipped();}
@if(!it.notes().isEmpty())<ul class="plain soft">@for(var note : it.notes())<li>${p.say(note)}</li>@endfor</ul>@endif
@if(!skipped.isEmpty())
    <details open="${skipped.size() <= 5}"><summary>${p.t("import.rows-skipped", it.skippedRows())}</summary>
        <ul class="plain soft">@for(var row : skipped.subList(0, Math.min(2_000, skipped.size())))<li>${p.say(row)}</li>@endfor</ul>
    </details>
@endif
