@import alley.app.web.http.Page
@import alley.app.web.records.ProfileView
@import alley.bowling.stats.ScoreTally
@import alley.scoresheet.html.Html
@import java.util.List
@import java.util.Objects
@param Page p
@param ProfileView it
!{var bowler = it.filter().bowler();}
@template.layout(p = p, title = it.name(), assets = new String[] {"uplot.css", "records.css", "trend.js"}, body = @`
    <div class="title">
        <h1>${it.name()} <small>${p.t("board.rules." + it.rules().name())}</small></h1>
        <a class="button" href="${it.address("/games")}">${p.t("games.title")}</a>
    </div>
    <details class="card filter" open="${it.narrowed()}">
        <summary>${p.t("stats.narrow")}</summary>
        <form class="row wrap" autocomplete="off">
            ${Html.narrow(p.words(), Objects.toString(it.filter().from(), ""), Objects.toString(it.filter().to(), ""), it.fields())}
            @template.rules(p = p, it = it.rules(), among = it.choices().ruleSets())
            <label>${p.t("stats.with")}<input name="with" list="names" value="${it.rival()}"></label>
            <button class="primary">${p.t("stats.show")}</button>
        </form>
    </details>
    <datalist id="names">@for(String other : it.choices().names())<option value="${other}"></option>@endfor</datalist>
    <div class="headline">${Html.figures(it.scores(), it.rival())}</div>
    @if(it.spread().isEmpty())
        <section class="empty"><p>${p.t("games.none")}</p></section>
    @else
        <div class="columns">
            <section class="card stack"><h2>${p.t("stats.trend")}</h2>
                <div id="trend" data-points="${it.trend()}" data-game="${p.t("games.title")}" data-score="${p.t("board.total")}" data-average="${p.t("stats.recent", ScoreTally.RECENT)}"></div>
            </section>
            <section class="card stack"><h2>${p.t("stats.spread")}</h2>
                <div class="spread">@for(var bar : it.spread())
                    <a href="${bar.games()}" aria-label="${bar.spoken()}"><small>${bar.count()}</small><svg height="${bar.height()}"></svg><small>${bar.label()}</small></a>
                @endfor</div>
            </section>
        </div>
    @endif
    ${Html.practice(p.words(), it.practice())}
    @if(!it.choices().comparable().isEmpty())
        <section id="compare" class="card stack">
            <h2>${p.t("details.compare")}</h2>
            <nav class="tabs" aria-label="${p.t("details.compare")}">
                @for(var by : it.choices().comparable())<a href="${it.address("")}by=${by.key()}#compare" aria-current="${it.isComparedBy(by) ? "true" : null}">${by.label(p.words())}</a>@endfor
            </nav>
            @if(it.compared().isPresent())${Html.comparison(p.words(), it.compared().get().table())}@else<p class="soft">${p.t("details.compare-help")}</p>@endif
        </section>
    @endif
    <h2>${p.t("stats.ball-by-ball")}</h2>
    ${Html.figures(it.balls(), it.rival())}
    @if(!it.night().isEmpty())
        <h2>${p.t("stats.by-game")}</h2>
        ${Html.figures(it.night(), it.rival())}
    @endif
    @if(p.host() || bowler != null)
        <p class="row wrap">@for(String format : List.of("xlsx", "csv", "json"))<a class="button" href="${it.address("/export")}format=${format}">${p.t("export.download", format)}</a>@endfor</p>
    @endif
    @if(p.host() && bowler != null)
        <section class="card stack">
            <h2>${p.t("bowlers.who")}</h2>
            @if(!it.choices().formerNames().isEmpty())<p>${p.t("bowlers.also", String.join(", ", it.choices().formerNames()))}</p>@endif
            <div class="columns">
                <form class="row" hx-post="/desk/bowlers/${bowler.id()}/rename">
                    <label>${p.t("desk.name")}<input name="name" value="${it.name()}" maxlength="40" required></label><button>${p.t("bowlers.rename")}</button>
                </form>
                <form class="row" hx-post="/desk/bowlers/${bowler.id()}/merge" hx-confirm="${p.t("bowlers.merge-sure", it.name())}">
                    <label>${p.t("bowlers.same-as")}<input name="name" list="names" required></label><button>${p.t("bowlers.merge")}</button>
                </form>
            </div>
            <p class="soft">${p.t("bowlers.namesakes")}</p>
        </section>
    @endif
`)
