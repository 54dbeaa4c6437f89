@import alley.app.web.scorer.BowlerRuleChoices
@param alley.app.web.http.Page p
@param alley.bowling.Rules match
@param String now = ""
!{var it = BowlerRuleChoices.in(match, now);}
<select name="own" aria-label="${p.t("scorer.own-rules")}" hidden="${it.choices().isEmpty()}">
    <option value="">${p.t(it.usual())}</option>
    @for(var rules : it.choices())<option value="${rules.name()}" selected="${rules.name().equals(now)}">${p.words().rules(rules)}</option>@endfor
</select>
