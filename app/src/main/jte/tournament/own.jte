@import alley.app.tournament.ui.BowlerProgressView
@import alley.app.web.http.Page
@param Page p
@param BowlerProgressView it
@template.competitions.tables(p = p, it = it.tables())
<p class="row wrap">@for(var link : it.links())<a class="button" href="${link.path()}">${link.label()}</a>@endfor</p>
