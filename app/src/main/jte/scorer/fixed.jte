@import alley.app.web.http.Page
@import alley.app.web.scorer.ScorerRoutes
@import alley.scoresheet.html.SharedTemplates
@param Page p
@param ScorerRoutes.CorrectionDialog it
${SharedTemplates.fixed(p.words(), it.fix())}
