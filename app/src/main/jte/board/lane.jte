@import alley.app.web.http.Page
@import alley.app.web.lanes.LaneView
@param Page p
@param String name
@param LaneView.Playing it
<section class="lane" data-match="${it.match().stored().id()}" data-version="${it.match().stored().version()}" data-say="${it.say()}">
    <header>
        <h1>${p.t("board.lane", name)}</h1>
        <div class="heading">
            <p class="about">${it.about()}<span class="on-paper"> · ${p.when(it.match().stored().started())}</span></p>
            <p class="status">${it.match().status()}</p>
        </div>
    </header>
    @template.board.sheet(p = p, it = it.match())
    @if(!it.need().isEmpty())<p class="need">${it.need()}</p>@endif
    @if(!it.odds().isEmpty())
        <p class="odds"><small>${it.oddsTitle()}</small> @for(var odd : it.odds())<span>${odd.name()} <b>${odd.figure()}</b></span> @endfor</p>
    @endif
    @for(String correction : it.corrections())<p class="on-paper">${correction}</p>@endfor
    @if(!it.match().cheers().isEmpty())
        <p class="cheer" aria-hidden="true"><b>${it.match().cheers().get(0)}!</b><span>${it.cheerDetail()}</span></p>
    @endif
</section>
