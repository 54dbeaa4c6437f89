@param alley.app.web.http.Page p
@param alley.app.web.scorer.LineUpForm.Row it
<select name="own" aria-label="${p.t("scorer.own-rules")}">
    <option value="">${p.t("scorer.usual-rules")}</option>
    @for(var rules : it.choices())<option value="${rules.name()}" selected="${rules.name().equals(it.rules())}">${p.words().rules(rules)}</option>@endfor
</select>
