@param alley.app.web.http.Page p
@param alley.app.web.records.ImportRoutes.UndoneImportView it
<p class="notice" role="status" tabindex="-1" autofocus>${p.say(it.result())}</p>
@template.records.pastImports(p = p, it = it.past(), replaces = true)
