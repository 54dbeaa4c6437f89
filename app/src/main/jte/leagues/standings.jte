@import java.util.List
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueRoutes.Shown it
!{String path = "/leagues/" + it.league().id(); String week = "?week=" + it.week(); int last = p.host() ? it.league().season().lastWeek() : it.league().published();}
@template.layout(p = p, title = it.league().title(it.week(), p.language()), assets = new String[] {"league.css", "league.js"}, body = @`
<div class="row wrap on-screen">
  @if(p.host())@template.leagues.links(p = p, id = it.league().id())@endif
  @if(it.week() > 1)<a class="button" href="?week=${it.week() - 1}">‹ ${it.league().label(it.week() - 1, p.language())}</a>@endif
  @if(it.week() < last)<a class="button" href="?week=${it.week() + 1}">${it.league().label(it.week() + 1, p.language())} ›</a>@endif
  @if(!it.league().settings().isClub())<a class="button" href="${path}/recap${week}">${p.t("league.recaps")}</a>@endif
  @if(it.week() > it.league().published())<span class="bad">${p.t("league.draft")}</span><button class="primary" hx-post="${alley.app.web.competitions.WeekRoutes.path(it.league().id(), it.week())}/publish">${p.t("league.publish")}</button>@endif
</div>
@template.leagues.sheet(p = p, it = it)
@if(it.league().settings().isClub())
  <section class="card stack on-screen"><h2>${p.t("league.for-chat")}</h2>
    <textarea id="chat" rows="8" readonly aria-label="${p.t("league.for-chat")}">${it.tables().chat(it.league().title(it.week(), p.language()), p.language())}</textarea>
    <button data-do="copy" data-done="${p.t("league.copied")}">${p.t("league.copy")}</button>
  </section>
@endif
<p class="row wrap on-screen">
  <button data-do="print">${p.t("web.print")}</button><a class="button" href="${path}/file${week}">${p.t("league.save-page")}</a>
  @for(String of : List.of("standings", "bowlers"))@for(String format : List.of("xlsx", "csv"))
    <a class="button" href="${path}/table${week}&amp;of=${of}&amp;format=${format}">${p.t(of.equals("bowlers") ? "bowlers.title" : "league.standings")} (${format})</a>
  @endfor @endfor
</p>
`)
