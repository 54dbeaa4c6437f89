@import alley.app.competitions.ui.SettingField
@import alley.app.web.http.Page
@import java.util.List
@param Page p
@param List<SettingField.Group> it
@for(var group : it)
  @if(it.size() > 1)<h3 class="group">${p.say(group.title())}</h3>@endif
  <div class="rules">@for(var field : group.fields())@template.competitions.setting(p = p, it = field)@endfor</div>
@endfor
