@import alley.app.records.Figure
@import alley.app.records.Filter
@import alley.app.web.http.Page
@import alley.app.web.records.RecordRoutes
@import java.util.Collections
@import java.util.Comparator
@import java.util.List
@import java.util.Objects
@param Page p
@param RecordRoutes.Profile it
!{var stats = it.statistics(); String name = stats.bowler().map(each -> each.name()).orElse(p.t("stats.everyone")); var practice = stats.balls().practice(); var spread = stats.scores().spread(); var language = p.language();}
@template.layout(p = p, title = name, assets = new String[] {"uplot.css", "records.css", "trend.js"}, body = @`
<div class="title">
  <h1>${name} <small>${p.t("web.rules." + stats.rules().name())}</small></h1>
  <a class="button" href="${RecordRoutes.address(it.filter(), "/games")}">${p.t("games.title")}</a>
</div>
<details class="card filter" open="${!it.filter().equals(Filter.ALL.of(it.filter().bowler())) || it.ruleSets().size() > 1}">
  <summary>${p.t("stats.narrow")}</summary>
  <form class="row wrap" autocomplete="off">
    <label>${p.t("stats.from")}<input type="date" name="from" value="${Objects.toString(it.filter().from(), "")}"></label>
    <label>${p.t("stats.to")}<input type="date" name="to" value="${Objects.toString(it.filter().to(), "")}"></label>
    <label>${p.t("games.place")}<select name="place"><option value="">${p.t("stats.all")}</option>@for(String centre : it.centres())<option selected="${centre.equals(it.filter().centre())}">${centre}</option>@endfor</select></label>
    @template.rules(p = p, it = stats.rules(), among = it.ruleSets())
    <label>${p.t("stats.with")}<input name="with" list="names" value="${it.rival().map(each -> each.bowler().get().name()).orElse("")}"></label>
    <button class="primary">${p.t("stats.show")}</button>
  </form>
</details>
<datalist id="names">@for(String other : it.names())<option value="${other}"></option>@endfor</datalist>
@template.records.figures(it = it, mine = Figure.ofScores(stats, language), theirs = it.rival().map(each -> Figure.ofScores(each, language)).orElse(List.of()))
@if(!spread.isEmpty())
  <div class="columns">
    <section class="card stack"><h2>${p.t("stats.trend")}</h2>
      <div id="trend" data-points="${it.trend()}" data-game="${p.t("games.title")}" data-score="${p.t("board.total")}" data-average="${p.t("stats.recent", alley.bowling.stats.ScoreTally.RECENT)}"></div>
    </section>
    <section class="card stack"><h2>${p.t("stats.spread")}</h2>
      !{int most = Collections.max(spread.values());}
      <div class="spread">@for(var ten : spread.entrySet())
        <a href="${it.games("ten:" + ten.getKey())}" aria-label="${ten.getKey()}–${ten.getKey() + 9}: ${ten.getValue()}">
          <small>@if(ten.getValue() > 0 && most < 1000)${ten.getValue()}@endif</small>
          <svg height="${190 * ten.getValue() / most}"></svg><small>@if(spread.size() < 10 || ten.getKey() % (spread.size() < 20 ? 20 : 50) == 0)${ten.getKey()}@endif</small>
        </a>
      @endfor</div>
    </section>
  </div>
@endif
@if(!practice.isEmpty())
  <section class="card stack">
    <h2>${p.t("stats.practise")}</h2>
    <p class="soft">${p.t("stats.practise-help")}</p>
    <div class="leaves">@for(var each : practice.subList(0, Math.min(6, practice.size())))@template.records.leave(p = p, it = each, profile = it)@endfor</div>
    <details>
      <summary>${p.t("stats.every-leave", practice.size())}</summary>
      <div class="leaves">@for(var each : practice.stream().sorted(Comparator.comparing(each -> -each.rate().faced())).toList())@template.records.leave(p = p, it = each, profile = it)@endfor</div>
    </details>
  </section>
@endif
<h2>${p.t("stats.ball-by-ball")}</h2>
@template.records.figures(it = it, mine = Figure.ofBalls(stats, language), theirs = it.rival().map(each -> Figure.ofBalls(each, language)).orElse(List.of()))
@if(!stats.scores().byNumber().isEmpty())
  <h2>${p.t("stats.by-game")}</h2>
  @template.records.figures(it = it, mine = Figure.ofNight(stats, language), theirs = it.rival().map(each -> Figure.ofNight(each, language)).orElse(List.of()))
@endif
@if(p.host() || stats.bowler().isPresent())
  <p class="row wrap">@for(String format : List.of("xlsx", "csv", "json"))<a class="button" href="${RecordRoutes.address(it.filter(), "/export")}format=${format}">${p.t("export.download", format)}</a>@endfor</p>
@endif
@if(p.host() && stats.bowler().isPresent())
  <section class="card stack">
    <h2>${p.t("bowlers.who")}</h2>
    @if(!it.formerNames().isEmpty())<p>${p.t("bowlers.also", String.join(", ", it.formerNames()))}</p>@endif
    <div class="columns">
      <form class="row" hx-post="/desk/bowlers/${stats.bowler().get().id()}/rename"><label>${p.t("desk.name")}<input name="name" value="${name}" maxlength="40" required></label><button>${p.t("bowlers.rename")}</button></form>
      <form class="row" hx-post="/desk/bowlers/${stats.bowler().get().id()}/merge" hx-confirm="${p.t("bowlers.merge-sure", name)}"><label>${p.t("bowlers.same-as")}<input name="name" list="names" required></label><button>${p.t("bowlers.merge")}</button></form>
    </div>
    <p class="soft">${p.t("bowlers.namesakes")}</p>
  </section>
@endif
`)
