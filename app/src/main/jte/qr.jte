@param String link
@param String label
!{var code = alley.app.web.site.QrCodes.drawing(link);}
<svg class="qr" viewBox="0 0 ${code.size()} ${code.size()}" role="img" aria-label="${label}"><path d="${code.path()}"></path></svg>
