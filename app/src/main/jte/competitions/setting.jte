@import alley.app.competitions.rules.Takes
@import alley.app.web.competitions.SettingField
@import alley.app.web.http.Page
@param Page p
@param SettingField it
!{var setting = it.setting();}
@if(setting.type() == Takes.Type.SEVERAL)
  <fieldset class="whole-row"><legend>${p.say(setting.label())}</legend>
    <input type="hidden" name="${setting.key()}" value="${Takes.NOTHING}">
    <div class="ticks">
      @for(String choice : it.ticks())<label class="check"><input type="checkbox" name="${setting.key()}" value="${choice}" checked="${it.has(choice)}">${p.say(setting.choice(choice))}</label>@endfor
    </div>
  </fieldset>
@else
  <label class="${it.hasLines() ? "whole-row" : null}">${p.say(setting.label())}
    @if(it.isNumber())
      <input name="${setting.key()}" value="${it.value()}" type="number" min="${setting.takes().least()}" max="${setting.takes().most()}" step="${it.step()}">
    @elseif(it.hasLines())
      <textarea name="${setting.key()}" rows="3">${it.value()}</textarea>
    @elseif(setting.takes().choices().isEmpty())
      <input name="${setting.key()}" value="${it.value()}" type="${setting.type() == Takes.Type.TIME ? "time" : "text"}" inputmode="${setting.type().isMoney() ? "decimal" : null}">
    @else
      <select name="${setting.key()}">
        @for(String choice : setting.takes().choices())<option value="${choice}" selected="${it.has(choice)}">${p.say(setting.choice(choice))}</option>@endfor
      </select>
    @endif
  </label>
@endif
