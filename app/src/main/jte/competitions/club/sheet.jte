@import alley.app.web.competitions.club.ClubPages
@import alley.app.web.http.Page
@param Page p
@param ClubPages.Sheet it
@template.competitions.club.result(p = p, it = it.night())
@template.competitions.tables(p = p, it = it.tables())
@template.competitions.highs(p = p, it = it.highs())
@template.competitions.club.share(p = p, chat = it.chat())
