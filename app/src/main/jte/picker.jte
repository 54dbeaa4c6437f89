@import alley.app.web.http.Page
@import alley.app.web.http.ColumnPickerView
@param Page p
@param java.util.List<ColumnPickerView> it
@for(var sheet : it)
    <details class="picker" open="${sheet.needsLook() || sheet == it.get(0)}">
        <summary>${p.t("columns.title", sheet.file())}</summary>
        <div class="stack">
            <input type="hidden" name="shown-header" value="${sheet.signature()}">
            <div class="scroll" tabindex="0" role="group" aria-label="${sheet.file()}"><table>
                <thead><tr><td></td>@for(var column : sheet.columns())
                    <td><select id="${column.id()}" name="pick" class="${column.isRead() ? "read" : null}" aria-label="${p.t("columns.column", column.letter())}">
                        @for(var option : column.options())<option value="${option.value()}" selected="${option.isChosen()}">${p.say(option.label())}</option>@endfor
                    </select></td>
                @endfor</tr></thead>
                <tbody>@for(var line : sheet.lines())
                    <tr class="${line.isHeader() ? "headings" : null}"><th scope="row" class="soft">${line.number()}</th>@for(String cell : line.cells())<td>${cell}</td>@endfor</tr>
                @endfor</tbody>
            </table></div>
            <label class="narrow">${p.t("columns.header-row")}<select name="header">
                @for(var option : sheet.headerRows())<option value="${option.value()}" selected="${option.isChosen()}">${p.say(option.label())}</option>@endfor
            </select></label>
        </div>
    </details>
@endfor
