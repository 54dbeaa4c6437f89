@param alley.scoresheet.Cheer it
<div class="cheer" data-kind="${it.kind()}" aria-hidden="true">
    <span class="flying">@for(int pin = 0; pin < 8; pin++)<i></i>@endfor</span>
    <span class="marks">@for(String mark : it.marks())<i>${mark}</i>@endfor</span>
    <b>${it.title()}!</b>
    <span class="detail">${it.detail()}</span>
</div>
