@param alley.app.web.http.Page p
<label>${p.t("import.date-order")}<select name="order">
  <option value="">${p.t("import.work-it-out")}</option>
  @for(var order : alley.app.sheets.DateParser.DateOrder.values())<option value="${order.name()}">${p.t("import.order." + order.name())}</option>@endfor
</select></label>
<label>${p.t("import.encoding")}<select name="encoding">
  <option value="">${p.t("import.work-it-out")}</option><option>UTF-8</option><option>MS949</option><option>windows-1252</option><option>UTF-16LE</option>
</select></label>
<label>${p.t("import.sheet")}<input name="sheet" placeholder="${p.t("stats.all")}"></label>
