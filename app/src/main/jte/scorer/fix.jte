@import alley.app.web.http.Page
@import alley.app.web.scorer.ScorerRoutes
@import alley.scoresheet.html.SharedTemplates
@param Page p
@param ScorerRoutes.CorrectionDialog it
!{var fix = it.fix();}
<h2 id="dialog-title">${p.t("scorer.fix", fix.name(), fix.frame())}</h2>
<form id="fix" hx-post="${it.path()}/changes" hx-swap="none" data-preview="${it.path()}/frame?player=${fix.player()}&amp;frame=${fix.frame()}">
    <input type="hidden" name="version" value="${it.version()}">
    ${SharedTemplates.fix(p.words(), fix)}
</form>
