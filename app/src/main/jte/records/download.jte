@import alley.app.web.records.RecordRoutes
@param alley.app.web.http.Page p
@param String title
@param alley.app.records.GameFilter it
<h2>${title}</h2>
<p class="row wrap">@for(String format : java.util.List.of("xlsx", "csv", "json"))<a class="button" href="${RecordRoutes.address(it, "/export")}format=${format}">${p.t("export.download", format)}</a>@endfor</p>
