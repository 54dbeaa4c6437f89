@import alley.scoresheet.Translations
@import alley.scoresheet.stats.PracticeView
@param Translations words
@param PracticeView it
@if(!it.commonest().isEmpty())
    <section class="card stack">
        <h2>${words.text("stats.practise")}</h2>
        <p class="soft">${words.text("stats.practise-help")}</p>
        <div class="leaves">@for(var leave : it.costliest())@template.leave(words = words, it = leave)@endfor</div>
        <details>
            <summary>${it.commonestTitle()}</summary>
            <div class="leaves">@for(var leave : it.commonest())@template.leave(words = words, it = leave)@endfor</div>
        </details>
    </section>
@endif
