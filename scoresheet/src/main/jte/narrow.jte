@import alley.scoresheet.Translations
@import alley.scoresheet.details.DetailField
@import java.util.List
@param Translations words
@param String from
@param String to
@param List<DetailField> it
<label>${words.text("stats.from")}<input type="date" name="from" value="${from}"></label>
<label>${words.text("stats.to")}<input type="date" name="to" value="${to}"></label>
@for(var field : it)
    @if(field.isNote())
        <label>${words.text("details.note-has")}<input name="note" value="${field.value()}"></label>
    @else
        <label>${field.label()}<select name="${field.detail().key()}">
            <option value="">${words.text("stats.all")}</option>
            @for(var choice : field.choices())<option value="${choice.value()}" selected="${choice.value().equals(field.value())}">${choice.label()}</option>@endfor
        </select></label>
    @endif
@endfor
