@import alley.app.competitions.files.CompetitionFile
@import alley.app.competitions.ui.SetUpRoutes
@import alley.app.web.http.Page
@param Page p
@param SetUpRoutes.SetUpPage it
!{String path = it.header().path();}
@template.competitions.page(p = p, header = it.header(), title = it.header().name(), body = @`
    <div class="columns set-up">
        <form id="roster" class="card stack" hx-post="${path}/roster?seen=${it.seen()}&amp;shown=${it.from().chosen()}" autocomplete="off">
            <h2>${p.t("league.roster")}</h2>
            @template.competitions.roster(p = p, it = it.roster())
            <p><button type="button" data-do="more-rows">${p.t("league.more-rows")}</button></p>
      @if(it.roster().hasGuests())<label class="narrow">${p.t("club.from-day")}<input name="from-day" type="date"></label>@endif
            <p class="go row">@template.competitions.from(p = p, it = it.from())<button class="primary">${p.t("league.save-roster")}</button></p>
        </form>
        <div class="stack">
            @if(it.own().isPresent())${it.own().get()}@endif
            <details class="card"><summary>${p.t("desk.rules")}</summary>
                <form id="rules" class="stack" hx-post="${path}/rules?seen=${it.seen()}&amp;shown=${it.from().chosen()}" autocomplete="off">
                    <label>${p.t("desk.name")}<input name="name" value="${it.header().name()}" maxlength="40" required></label>
                    @template.competitions.settings(p = p, it = it.rules())
                    <ul class="plain soft">@for(var note : it.datedRules())<li>${p.say(note)}</li>@endfor</ul>
                    <p class="go row">@template.competitions.from(p = p, it = it.from())<button class="primary">${p.t("league.save-rules")}</button></p>
                </form>
            </details>
            @if(!it.members().isEmpty())
                <details class="card"><summary>${p.t("league.correct-name")}</summary>
                    <p class="soft">${p.t("league.correct-name-help")}</p>
                    <p class="links">@for(var member : it.members())<a href="${member.path()}">${member.label()}</a>@endfor</p>
                </details>
            @endif
            @if(it.offersNextSeason())
        <details class="card"><summary>${p.t("league.season-end")}</summary>
          <form class="stack" hx-post="${path}/next-season" autocomplete="off">
            <p><a class="button" href="/leagues/${it.header().id()}/averages">${p.t("league.final-averages")}</a></p>
            <p class="soft">${p.t("league.next-season-help")}</p>
            <label>${p.t("league.next-season-name")}<input name="name" maxlength="40" required></label>
            <label class="check"><input type="checkbox" name="leave-money">${p.t("league.leave-money")}</label>
            @if(it.unsharedFund().isPresent())<a class="notice" href="${path}/money#fund">${p.say(it.unsharedFund().get())}</a>@endif
            <button>${p.t("league.next-season")}</button>
          </form>
        </details>
      @endif
      <details class="card"><summary>${p.t("league.files")}</summary>
                <p class="row wrap">@for(var file : CompetitionFile.values())<a class="button" href="${path}/${file.fileName()}">${p.t("export.download", file.fileName())}</a>@endfor</p>
                @template.competitions.upload(p = p, path = path, files = @`
                    <label>${p.t("league.help.settings")}<input type="file" name="settings"></label>
                    <label>${p.t("league.roster-file." + it.header().labels().kind())}<input type="file" name="roster"></label>
                    @template.competitions.from(p = p, it = it.from())
                    <label>${p.t("league.scores-file." + it.header().labels().kind())}<input type="file" name="scores"></label>
                `)
            </details>
            <details class="card"><summary>${p.t("league.delete." + it.header().labels().kind())}</summary>
                <button class="danger" hx-post="${path}/delete" hx-confirm="${p.t("league.delete-sure", it.header().name())}">${p.t("league.delete." + it.header().labels().kind())}</button>
            </details>
        </div>
    </div>
    <datalist id="names">@for(String name : it.names())<option value="${name}"></option>@endfor</datalist>
    <datalist id="teams">@for(String team : it.teams())<option value="${team}"></option>@endfor</datalist>
`)
