@import alley.app.web.competitions.SettingField
@import alley.app.web.http.Page
@param Page p
@param SettingField it
!{var setting = it.setting();}
<label>${p.say(setting.label())}
    @if(it.isNumber())
        <input name="${setting.key()}" value="${it.value()}" type="number" min="${setting.least()}" max="${setting.most()}" step="${it.step()}">
    @elseif(setting.choices().isEmpty())
        <input name="${setting.key()}" value="${it.value()}">
    @else
        <select name="${setting.key()}">
            @for(String choice : setting.choices())<option value="${choice}" selected="${choice.equals(it.value())}">${p.say(setting.shown(choice))}</option>@endfor
        </select>
    @endif
</label>
