@import alley.app.web.competitions.sheet.Figures
@param Figures it
<table id="${it.id().isEmpty() ? null : it.id()}">
    @if(!it.head().isEmpty())<thead><tr>@for(var cell : it.head())<th class="${cell.style()}">${cell.text()}@if(!cell.small().isEmpty()) <small>${cell.small()}</small>@endif</th>@endfor</tr></thead>@endif
    @for(var group : it.groups())
        <tbody>@for(var row : group)
            <tr data-bowler="${row.bowler()}">@for(var cell : row.cells())
                <td class="${cell.style()}" colspan="${cell.span()}">
                    @if(cell.why().isEmpty())${cell.text()}@else<details class="why" name="why"><summary>${cell.text()}</summary><p>${cell.why()}</p></details>@endif
                    @if(!cell.small().isEmpty()) <small>${cell.small()}</small>@endif
                </td>
            @endfor</tr>
        @endfor</tbody>
    @endfor
</table>
