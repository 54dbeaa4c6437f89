@import alley.app.web.competitions.RosterView
@import alley.app.web.http.Page
@param Page p
@param RosterView it
<table class="grid">
    <thead><tr>
        <th>${p.t("desk.name")}</th>
        @if(it.has(RosterView.Column.TEAM))<th>${p.t("desk.team")}</th>@endif
        @if(it.has(RosterView.Column.ENTERING))<th>${p.t("league.entering")}</th>@endif
        @if(it.has(RosterView.Column.HANDICAP))<th>${p.t("desk.handicap")}</th>@endif
        <th>${p.t("league.status")}</th>
    </tr></thead>
    <tbody>@for(var row : it.rows())
        <tr>
            <td>
                <input name="bowler" value="${row.bowler()}" placeholder="${p.t("desk.name")}" list="names" maxlength="40" aria-label="${p.t("desk.row", row.number(), p.t("desk.name"))}">
                @if(!it.has(RosterView.Column.ENTERING))<input type="hidden" name="entering" value="${row.entering()}">@endif
                @if(!it.has(RosterView.Column.HANDICAP))<input type="hidden" name="handicap" value="${row.handicap()}">@endif
                @if(!it.has(RosterView.Column.TEAM))<input type="hidden" name="team" value="${row.team()}">@endif
            </td>
            @if(it.has(RosterView.Column.TEAM))
                <td><input name="team" value="${row.team()}" list="teams" maxlength="40" aria-label="${p.t("desk.row", row.number(), p.t("desk.team"))}"></td>
            @endif
            @if(it.has(RosterView.Column.ENTERING))
                <td class="short"><input name="entering" inputmode="numeric" value="${row.entering()}" aria-label="${p.t("desk.row", row.number(), p.t("league.entering"))}"></td>
            @endif
            @if(it.has(RosterView.Column.HANDICAP))
                <td class="short"><input name="handicap" type="number" min="-300" max="300" value="${row.handicap()}" aria-label="${p.t("desk.row", row.number(), p.t("desk.handicap"))}"></td>
            @endif
            <td class="status"><select name="status" aria-label="${p.t("desk.row", row.number(), p.t("league.status"))}">
                @if(it.has(RosterView.Column.GUEST))
                    <option value="member">${p.t("league.member")}</option>
                    <option value="guest" selected="${row.guest() && !row.left()}">${p.t("league.guest")}</option>
                @else
                    <option value="">${p.t("league.bowling")}</option>
                @endif
                <option value="left" selected="${row.left()}">${p.t("league.left")}</option>
            </select></td>
        </tr>
        @if(!row.notes().isEmpty())<tr class="dated"><td colspan="4">@for(var note : row.notes())<small>${p.say(note)}</small> @endfor</td></tr>@endif
    @endfor</tbody>
</table>
