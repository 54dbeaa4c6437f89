@param alley.app.web.http.Page p
<button type="button" class="to-other" data-keys="${p.t("scorer.keypad")}" data-deck="${p.t("scorer.pins")}">${p.t("scorer.pins")}</button>
