@import alley.app.web.http.Page
@import alley.app.web.lanes.ScorerView
@param Page p
@param ScorerView it
!{var stored = it.match().stored();}
<div class="state" data-match="${stored.id()}" data-game="${stored.number()}" data-version="${stored.version()}" data-say="${it.match().announcement()}"
     data-legal="${it.legal()}" data-rack="${it.rack()}" data-can="${it.can()}">
    <header>
        <p class="about">${it.about()}</p>
        <h1>${it.match().status()}</h1>
        @if(it.displaced())<p class="bad">${p.t("scorer.displaced")}</p>@endif
        @if(!it.match().cheers().isEmpty())<p class="cheer" aria-hidden="true">${it.match().cheers().get(0)}!</p>@endif
    </header>
    @template.board.sheet(p = p, it = it.match())
</div>
