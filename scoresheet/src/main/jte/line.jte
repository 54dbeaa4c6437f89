@import alley.scoresheet.PlayerLineView
@import alley.scoresheet.ScoreSheetView
@param ScoreSheetView sheet
@param PlayerLineView it
<section class="${it.style()}" aria-label="${it.name()}">
    <div class="who">
        <h2>${it.name()}</h2>
        <p>
            @if(!it.thrower().isEmpty())<span class="thrower">${it.thrower()}</span>@endif
            @if(!it.rotation().isEmpty())<span class="rotation">${it.rotation()}</span>@endif
            @for(String part : it.about())<span>${part}</span>@endfor
        </p>
    </div>
    <ol class="frames">
        @for(var frame : it.frames())
            <li class="frame${frame.number() == it.now() ? " now" : ""}${frame.total().isEmpty() ? "" : " scored"}" aria-hidden="${frame.isBegun() ? "false" : "true"}">
                <span class="boxes" aria-hidden="true"><small>${frame.number()}</small>@template.boxes(it = frame)</span>
                <b aria-hidden="true">${frame.total()}</b>
                @if(frame.isBegun() && sheet.editable())
                    <button id="frame-${it.number()}-${frame.number()}" data-player="${it.number()}" data-frame="${frame.number()}" aria-label="${frame.spoken()}"></button>
                @elseif(frame.isBegun())
                    <span class="unseen">${frame.spoken()}</span>
                @endif
            </li>
        @endfor
    </ol>
    <div class="sum">
        <b><span class="unseen">${sheet.totalWord()} </span>${it.total()}</b>
        <p>@for(String part : it.outlook())<span>${part}</span>@endfor</p>
    </div>
</section>
