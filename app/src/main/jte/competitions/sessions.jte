@import alley.app.competitions.ui.SessionRoutes
@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param List<SessionRoutes.SessionLink> it
<nav class="weeks" aria-label="${p.t("league.schedule")}">
    @for(var week : it)<a class="${week.style()}" href="${week.path()}" aria-label="${p.say(week.label())}">${p.say(week.text())}</a>@endfor
</nav>
