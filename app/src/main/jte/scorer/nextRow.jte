@import alley.app.web.http.Page
@import alley.app.web.scorer.LineUpForm
@import alley.app.web.scorer.NextGameDialog
@param Page p
@param NextGameDialog next
@param LineUpForm.BowlerFields it
<li>
    <input name="name" value="${it.name()}" maxlength="40" aria-label="${p.t("desk.name")}" placeholder="${p.t("desk.name")}">
    <button type="button" data-move-up aria-label="${p.t("scorer.move-up", it.name())}">↑</button>
    <button type="button" data-drop aria-label="${p.t("scorer.drop", it.name())}">✕</button>
    <input type="hidden" name="was" value="${it.name()}">
    @if(!it.name().isEmpty())<label class="check same" hidden><input type="checkbox" name="same" value="${it.name()}">${p.t("scorer.same-person", it.name())}</label>@endif
    <span class="extras">
        @if(!next.teams().isEmpty())@template.scorer.teams(p = p, teams = next.teams(), chosen = it.team())@endif
        @if(next.casual())
            @template.scorer.ownRules(p = p, match = next.rules(), now = it.rules())
            <input name="handicap" value="${it.handicap()}" type="number" min="-300" max="300" aria-label="${p.t("desk.handicap")}" placeholder="${p.t("desk.handicap")}">
        @endif
    </span>
</li>
