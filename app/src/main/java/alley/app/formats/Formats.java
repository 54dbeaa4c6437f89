package alley.app.formats;

import alley.app.competitions.Kind;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.PagesByFormat;
import alley.app.web.competitions.club.ClubPages;
import alley.app.web.competitions.league.LeaguePages;
import alley.app.web.competitions.tournament.TournamentPages;
import java.util.List;

/** The list of competition formats. A new format is registered here, and nowhere else. */
public final class Formats {
    public static final PagesByFormat PAGES =
            new PagesByFormat(List.of(new LeaguePages(), new ClubPages(), new TournamentPages()));
    public static final List<Kind> MODULES =
            PAGES.all().stream().map(FormatPages::module).toList();

    private Formats() {}
}
