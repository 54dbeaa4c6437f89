@param alley.app.web.http.Page p
@param String key
@if(key.equals("F"))<small>${p.t("terms.foul.name")}</small>@elseif(key.equals("-"))–@else${key}@endif
