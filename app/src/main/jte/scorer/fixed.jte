@import alley.app.web.http.Page
@import alley.app.web.scorer.ScorerRoutes
@import alley.scoresheet.html.Html
@param Page p
@param ScorerRoutes.Fix it
${Html.fixed(p.words(), it.fix())}
