@import alley.pocket.views.NightView
@param NightView it
!{int height = it.top(it.pictured().size()) + 40;}
<svg xmlns="http://www.w3.org/2000/svg" width="720" height="${height}" font-family="sans-serif" fill="#f5f7fc">
    <rect width="720" height="${height}" fill="#111a30"/>
    <text x="36" y="68" font-size="${it.size(it.title(), 42)}" font-weight="800">${it.title()}</text>
    <text x="36" y="112" font-size="${it.size(it.details(), 24)}" fill="#a9b4ce">${it.details()}</text>
    @for(int row = 0; row < it.pictured().size(); row++)
        !{var bowler = it.pictured().get(row);}
        <rect x="24" y="${it.top(row) - 10}" width="672" height="122" rx="16" fill="#242f4c"/>
        <text x="44" y="${it.top(row) + 22}" font-size="${it.size(bowler.name(), 24)}" font-weight="700">${bowler.name()}</text>
        <text x="44" y="${it.top(row) + 66}" font-size="${it.size(bowler.sum(), 42)}" font-weight="800" fill="#ffb627">${bowler.sum()}</text>
        <text x="44" y="${it.top(row) + 98}" font-size="${it.size(bowler.figures(), 22)}" fill="#a9b4ce">${bowler.figures()}</text>
    @endfor
    <text x="690" y="${height - 18}" text-anchor="end" font-size="22" font-weight="800" fill="#ffb627">Alley</text>
</svg>
