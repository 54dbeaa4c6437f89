package alley.app.leagues;

import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.bowling.league.Member;
import alley.bowling.league.Season;
import java.util.HashMap;
import java.util.Map;

/** Brings names, as they are typed or in a file, to the spelling that a league has. */
final class Spellings {
    private final Sql sql;
    private final Map<String, String> teams = new HashMap<>();
    private final Map<String, String> bowlers = new HashMap<>();

    Spellings(Sql sql, Season season) {
        this.sql = sql;
        season.teams().forEach(this::team);
    }

    /** A bye is the empty name. */
    String team(String typed) {
        return Checks.isBye(typed) ? "" : teams.computeIfAbsent(Names.key(typed), key -> Names.checked(typed));
    }

    String bowler(String typed) {
        return Names.tidy(typed).isEmpty()
                ? ""
                : bowlers.computeIfAbsent(
                        Names.key(typed),
                        key -> Bowlers.find(sql, typed).map(Bowler::name).orElseGet(() -> Names.checked(typed)));
    }

    Member of(Member member) {
        return new Member(
                bowler(member.bowler()), team(member.team()), member.entering(), member.handicap(), member.guest());
    }
}
