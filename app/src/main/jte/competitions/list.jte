@import alley.app.web.competitions.CompetitionRoutes
@import alley.app.web.competitions.Header
@import alley.app.web.http.Page
@param Page p
@param CompetitionRoutes.Listing it
@template.layout(p = p, title = p.t("league.title"), assets = new String[] {"league.css"}, body = @`
    <h1>${p.t("league.title")}</h1>
    <div class="columns">
        <div class="stack">
            @if(it.all().isEmpty())<p class="card">${p.t(p.host() ? "league.none-for-host" : "league.none")}</p>@endif
            @for(var each : it.all())
                <section class="card stack">
                    <h2>${each.name()}</h2>
                    <p class="row wrap">
                        @for(var tab : Header.Tab.values())
                            @if(p.host() || tab == Header.Tab.STANDINGS)<a class="button" href="${tab.path(each.id())}">${p.t(tab.label())}</a>@endif
                        @endfor
                    </p>
                </section>
            @endfor
        </div>
        @if(p.host())
            <form id="new-league" class="card stack" hx-post="/desk/leagues" autocomplete="off">
                <h2>${p.t("league.new")}</h2>
                <label>${p.t("desk.name")}<input name="name" maxlength="40" required></label>
                @for(var preset : it.presets())
                    <label class="check"><input type="radio" name="preset" value="${preset.name()}" checked="${preset.ordinal() == 0}">${p.t("league.preset." + preset.name())}</label>
                @endfor
                <div class="row wrap">@for(var field : it.fields())@template.competitions.setting(p = p, it = field)@endfor</div>
                <button class="primary">${p.t("league.create")}</button>
            </form>
        @endif
    </div>
`)
