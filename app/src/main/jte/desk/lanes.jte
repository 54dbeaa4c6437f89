@import alley.app.web.http.Page
@import alley.app.web.lanes.LaneCard
@import java.util.List
@param Page p
@param List<LaneCard> it
@if(it.isEmpty())<p class="card empty">${p.t("desk.no-lanes")}</p>@endif
@for(var lane : it)
    !{var match = lane.stored();}
    <article class="card">
        <header>
            <h2>${p.t("board.lane", match.lane())}</h2>
            <small>${p.t("board.game", match.number())}@if(lane.finished()) · ${p.t("desk.finished")}@endif</small>
        </header>
        <ul>
            @for(var line : lane.lines())
                <li class="${line.up() ? "up" : null}"><span>${line.name()}</span>
                    <progress max="10" value="${line.frames()}" aria-label="${p.t("terms.frame.name")}"></progress><b>${line.total()}</b></li>
            @endfor
        </ul>
        <footer>
            <a id="board-${match.id()}" class="button" href="${lane.board()}">${p.t("desk.board")}</a>
            @if(p.host())
                <a id="score-${match.id()}" class="button" href="/score/${match.seriesId()}">${p.t("desk.score")}</a>
                <a id="qr-${match.id()}" class="button" href="/desk/series/${match.seriesId()}">${p.t("desk.qr")}</a>
                @if(lane.finished())<button id="next-${match.id()}" class="primary" hx-post="/desk/matches/${match.id()}/next">${p.t("scorer.next-game")}</button>@endif
            @endif
            @if(!lane.beside().isEmpty())
                <a id="pair-${match.id()}" class="button" href="${lane.board()}?with=${Page.encode(lane.beside())}">${p.t("desk.pair", lane.beside())}</a>
            @endif
        </footer>
    </article>
@endfor
