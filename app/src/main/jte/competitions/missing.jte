@import alley.app.competitions.ui.ScoreGridView
@import alley.app.web.http.Page
@param Page p
@param ScoreGridView it
<ul id="missing" class="plain" tabindex="0" aria-label="${p.t("league.publishing")}" data-follow>
    @for(var each : it.missing())<li class="bad">${p.say(each)}</li>@endfor
    @if(it.missing().isEmpty())<li>${p.t("league.complete")}</li>@endif
</ul>
