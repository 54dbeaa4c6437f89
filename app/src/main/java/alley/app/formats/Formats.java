package alley.app.formats;

import alley.app.club.ui.ClubPages;
import alley.app.competitions.FormatModule;
import alley.app.competitions.ui.FormatPages;
import alley.app.competitions.ui.PagesByFormat;
import alley.app.league.ui.LeaguePages;
import alley.app.tournament.ui.TournamentPages;
import java.util.List;

/** The list of competition formats. A new format is registered here, and nowhere else. */
public final class Formats {
    public static final PagesByFormat PAGES =
            new PagesByFormat(List.of(new LeaguePages(), new ClubPages(), new TournamentPages()));
    public static final List<FormatModule> MODULES =
            PAGES.all().stream().map(FormatPages::module).toList();

    private Formats() {}
}
