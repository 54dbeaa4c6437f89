@import alley.app.web.board.MatchView
@import alley.app.web.http.Page
@import alley.scoresheet.html.SharedTemplates
@param Page p
@param MatchView it
${SharedTemplates.sheet(it.sheet())}
@if(!it.notes().isEmpty())
    <ul class="notes">
        @for(var note : it.notes())
            <li><span>${note.team()}</span> <b>${p.say(note.points())}</b> @for(var remark : note.remarks())<small>${p.say(remark)}</small> @endfor</li>
        @endfor
    </ul>
@endif
