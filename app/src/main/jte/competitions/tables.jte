@import alley.app.web.competitions.sheet.Figures
@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param List<Figures.Titled> it
@for(var each : it)
  <section class="card scroll" tabindex="0">@if(!each.title().isEmpty())<h2>${each.title()}</h2>@endif
    @template.competitions.table(it = each.table())
  </section>
@endfor
