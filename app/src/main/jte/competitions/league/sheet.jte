@import alley.app.web.competitions.league.LeaguePages
@import alley.app.web.http.Page
@param Page p
@param LeaguePages.Sheet it
<section class="card scroll ranking"><h2>${p.t("league.standings")} <small>${it.since()}</small></h2>@template.competitions.table(it = it.standings())</section>
<div class="results">
    @if(it.results().isPresent())
        <section class="card scroll"><h2>${p.t("league.results")}</h2>@template.competitions.table(it = it.results().get())</section>
    @endif
    @if(it.nextWeek().isPresent())
        <section class="card"><h2>${p.t("league.next-week")} <small>${it.nextDate()}</small></h2>@template.competitions.table(it = it.nextWeek().get())</section>
    @endif
</div>
@template.competitions.highs(p = p, it = it.highs())
<section class="card"><h2>${p.t("league.rosters")}</h2><div class="rosters">@for(var team : it.rosters())@template.competitions.table(it = team)@endfor</div></section>
