@import alley.app.leagues.*
@import alley.bowling.league.*
@param alley.app.web.http.Page p
@param alley.app.web.competitions.LeagueSetUpRoutes.SetUp it
!{League league = it.league(); Season season = league.season(); boolean club = league.settings().isClub(); String path = "/desk/leagues/" + league.id(); int planned = season.cards().stream().mapToInt(Card::week).max().orElse(0); int next = Math.min(Season.MOST_WEEKS, season.latestWeek() + 1);}
@template.layout(p = p, title = league.name(), assets = new String[] {"league.css", "league.js"}, body = @`
<div class="title"><h1>${league.name()}</h1>@template.leagues.links(p = p, id = league.id())</div>
<div class="columns">
  <form id="roster" class="card stack" hx-post="${path}/roster" autocomplete="off">
    <h2>${p.t("league.roster")}</h2>
    <p class="soft">${p.t(club ? "league.club-roster-help" : "league.roster-help")}</p>
    <table class="grid">
      <thead><tr><th>${p.t("desk.name")}</th><th>${p.t(club ? "league.guest" : "desk.team")}</th><th>${p.t(club ? "desk.handicap" : "league.entering")}</th></tr></thead>
      <tbody>@for(int row = 0; row < season.roster().size() + 8; row++)
        !{Member member = row < season.roster().size() ? season.roster().get(row) : new Member("", "", java.util.OptionalInt.empty(), 0, false); String entering = member.entering().isPresent() ? "" + member.entering().getAsInt() : "";}
        <tr>
          <td><input name="bowler" value="${member.bowler()}" list="names" maxlength="40" aria-label="${p.t("desk.row", row + 1, p.t("desk.name"))}"></td>
          @if(club)
            <td><select name="guest" aria-label="${p.t("desk.row", row + 1, p.t("league.guest"))}"><option value="">${p.t("league.member")}</option><option value="yes" selected="${member.guest()}">${p.t("league.guest")}</option></select><input type="hidden" name="entering" value="${entering}"></td>
            <td class="short"><input name="handicap" type="number" min="-300" max="300" value="${member.handicap() == 0 ? "" : "" + member.handicap()}" aria-label="${p.t("desk.row", row + 1, p.t("desk.handicap"))}"></td>
          @else
            <td><input name="team" value="${member.team()}" list="teams" maxlength="40" aria-label="${p.t("desk.row", row + 1, p.t("desk.team"))}"></td>
            <td class="short"><input name="entering" inputmode="numeric" value="${entering}" aria-label="${p.t("desk.row", row + 1, p.t("league.entering"))}"></td>
          @endif
        </tr>
      @endfor</tbody>
    </table>
    <p class="row"><button class="primary">${p.t("league.save-roster")}</button><button type="button" data-do="more-rows">${p.t("league.more-rows")}</button></p>
  </form>
  <div class="stack">
    @if(!club)
      <form id="schedule" class="card stack" hx-post="${path}/schedule" hx-confirm="${planned >= next ? p.t("league.schedule-sure") : null}">
        <h2>${p.t("league.schedule")}</h2>
        <p class="soft">${p.t(season.teams().size() < 2 ? "league.roster-first" : "league.schedule-help")}</p>
        @if(season.teams().size() >= 2)
          <div class="row wrap">
            <label>${p.t("league.from-week")}<input name="from" type="number" min="1" value="${next}" required></label>
            <label>${p.t("league.to-week")}<input name="to" type="number" min="1" max="${Season.MOST_WEEKS}" value="${planned >= next ? season.lastWeek() : Math.min(Season.MOST_WEEKS, next - 2 + league.settings().weeks(Setting.POSITION_ROUNDS).size() + (season.teams().size() + 1) / 2 * 2)}" required></label>
            <label>${p.t("league.first-lane")}<input name="lane" type="number" min="1" value="${league.firstLane()}" required></label>
            <label>${p.t("league.first-date")}<input name="date" type="date" value="${java.util.Objects.toString(league.date(next), "")}" required></label>
          </div>
          <div class="ticks">@for(String team : season.teams())<label class="check"><input type="checkbox" name="team" value="${team}" checked>${team}</label>@endfor</div>
          <button class="primary">${p.t("league.make-schedule")}</button>
        @endif
        @template.leagues.weeks(p = p, it = league, now = 0)
      </form>
    @endif
    <details class="card"><summary>${p.t("desk.rules")}</summary>
      <form class="stack" hx-post="${path}/rules" autocomplete="off">
        <p class="soft">${p.t("league.rules-help")}</p>
        <label>${p.t("desk.name")}<input name="name" value="${league.name()}" maxlength="40" required></label>
        <div class="rules">@for(Setting setting : Setting.values())@if(setting != Setting.KIND && setting.appliesTo(club))@template.leagues.setting(p = p, it = setting, settings = league.settings())@endif @endfor</div>
        <button class="primary">${p.t("web.save")}</button>
      </form>
    </details>
    <details class="card"><summary>${p.t("league.files")}</summary>
      <p class="row wrap">@for(SeasonFile file : SeasonFile.values())<a class="button" href="${path}/${file.fileName()}">${p.t("export.download", file.fileName())}</a>@endfor</p>
      @template.leagues.upload(p = p, id = league.id(), week = 0)
    </details>
    <details class="card"><summary>${p.t("league.more")}</summary>
      <div class="stack">
        @if(!season.teams().isEmpty())
          <form class="row wrap" hx-post="${path}/team">
            <label>${p.t("desk.team")}<select name="team">@for(String team : season.teams())<option>${team}</option>@endfor</select></label>
            <label>${p.t("league.new-name")}<input name="name" maxlength="40" required></label><button>${p.t("bowlers.rename")}</button>
          </form>
        @endif
        <button class="danger" hx-post="${path}/delete" hx-confirm="${p.t("league.delete-sure", league.name())}">${p.t("league.delete")}</button>
      </div>
    </details>
  </div>
</div>
<datalist id="names">@for(String name : it.names())<option value="${name}"></option>@endfor</datalist>
<datalist id="teams">@for(String team : season.teams())<option value="${team}"></option>@endfor</datalist>
`)
