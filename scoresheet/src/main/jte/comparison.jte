@import java.util.List
@param List<String> headings
@param List<List<String>> rows
<table class="comparison">
    <thead><tr>@for(String heading : headings)<th>${heading}</th>@endfor</tr></thead>
    <tbody>@for(var row : rows)<tr>@for(String cell : row)<td>${cell}</td>@endfor</tr>@endfor</tbody>
</table>
