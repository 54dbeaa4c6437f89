@import alley.app.league.ui.LeaguePages
@import java.util.List
@param List<LeaguePages.TeamChoice> teams
@param int chosen = 0
@for(var team : teams)<option value="${team.id()}" selected="${team.id() == chosen}">${team.name()}</option>@endfor
