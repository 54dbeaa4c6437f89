@import alley.app.web.desk.StartSeriesForm
@import alley.app.web.http.Page
@import alley.app.web.scorer.LineUpForm
@import alley.bowling.Match
@param Page p
@param StartSeriesForm it
@param boolean choosesLane
@param java.util.Map<String, String> known = java.util.Map.of()
<form id="start" class="card stack" hx-post="${it.path()}" hx-swap="none" autocomplete="off">
  <input type="hidden" name="request" value="${it.request()}">
  @if(!it.names().isEmpty())<p class="chips">@for(String name : it.latestNames())<button type="button" data-name="${name}">${name}</button>@endfor</p>@endif
  <ol class="line-up" data-grows-to="${Match.MOST_PLAYERS}">@for(var row : it.rows())@template.desk.startRow(p = p, it = row)@endfor</ol>
  <template>@template.desk.startRow(p = p, it = LineUpForm.BowlerFields.EMPTY)</template>
  <datalist id="names">@for(String name : it.names())<option value="${name}"></option>@endfor</datalist>
  @if(!known.isEmpty())
    <label>${p.t("desk.pick-known")}<select data-pick><option value="">–</option>
      @for(var each : known.entrySet())<option value="${each.getKey()}">${each.getValue().isEmpty() ? each.getKey() : p.t("desk.bowled-with", each.getKey(), each.getValue())}</option>@endfor
    </select></label>
  @endif
  <details data-unfolds open="${it.hasDetails()}">
    <summary>${p.t("desk.details")}</summary>
    <div class="stack">
      @template.rules(p = p, it = it.rules(), among = it.ruleSets())
      <label class="check"><input type="checkbox" name="baker" checked="${it.baker()}">${p.t("desk.baker")}</label>
    </div>
  </details>
  <p class="go row">
    @if(choosesLane)<label>${p.t("desk.lane")}<input name="lane" value="${it.lane()}" maxlength="12" placeholder="${p.t("desk.first-free")}"></label>@endif
    <button class="primary">${p.t("desk.start-bowling")}</button>
  </p>
</form>
