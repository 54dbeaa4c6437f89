@import alley.app.web.board.LaneView
@import alley.app.web.http.Page
@param Page p
@param String name
@param LaneView.LaneInPlay it
<section class="lane${it.isCrowded() ? " crowded" : ""}" data-match="${it.match().stored().id()}" data-version="${it.match().stored().version()}" data-say="${it.say()}">
    <header>
        <h1>${p.t("board.lane", name)}</h1>
        <div class="heading">
            <p class="about">${it.about()}<span class="on-paper"> · ${p.when(it.match().stored().started())}</span></p>
            <p class="status">${it.match().status()}</p>
        </div>
    </header>
    @if(it.match().winners().isPresent())@template.board.winners(p = p, it = it.match().winners().get())@endif
    @template.board.sheet(p = p, it = it.match())
    @if(!it.need().isEmpty())<p class="need">${it.need()}</p>@endif
    @if(!it.odds().isEmpty())
        <p class="odds"><small>${it.oddsTitle()}</small> @for(var odd : it.odds())<span>${odd.name()} <b>${odd.figure()}</b></span> @endfor</p>
    @endif
    @if(!it.corrections().isEmpty())<ul class="on-paper corrections">@for(String correction : it.corrections())<li>${correction}</li>@endfor</ul>@endif
    @if(it.match().cheer().isPresent())@template.board.cheer(it = it.match().cheer().get())@endif
</section>
