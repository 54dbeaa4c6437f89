@import alley.scoresheet.Translations
@import alley.scoresheet.stats.LeaveView
@param Translations words
@param LeaveView it
<a href="${it.games()}">
    <svg viewBox="-21 -32 42 38" aria-hidden="true" class="${it.split() ? "split" : "whole"}">
        @for(var pin : it.pins())<circle r="4" cx="${pin.x()}" cy="${pin.y()}" class="${pin.stands() ? "stands" : "fell"}"/>@endfor
        @if(!it.count().isEmpty())<text y="-10">${it.count()}</text>@endif
    </svg>
    <b>${it.figure().label()}</b><small>${it.figure().counts()}</small><span>${words.text("stats.costs", it.figure().value())}</span>
</a>
