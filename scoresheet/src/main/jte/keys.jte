@import alley.scoresheet.KeysView
@param KeysView it
@for(var key : it.keys())
    <button type="button" data-action="ball" data-value="${key.value()}" aria-label="${key.spoken()}" disabled="${!key.enabled()}">@if(key.isWord())<small>${key.label()}</small>@else${key.label()}@endif</button>
@endfor
