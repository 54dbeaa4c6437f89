package alley.app.competitions.club;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import alley.app.competitions.Editing;
import alley.app.competitions.Kind;
import alley.app.competitions.Opened;
import alley.app.competitions.SheetRows;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.PlainTable;
import alley.app.competitions.words.StandingsJson;
import alley.app.text.Language;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Row;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.club.Club;
import alley.competition.club.ClubRank;
import alley.competition.club.ClubStandings;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A club, as files, the terminal, a group chat and programs have it. */
public final class ClubKind implements Kind {
    public static ClubStandings standings(Opened opened, int week) {
        return Club.of(opened.competition(), week).standings(opened.season(), week);
    }

    @Override
    public String name() {
        return Club.KIND;
    }

    @Override
    public PlainTable ranking(Opened opened, int week) {
        List<List<Object>> rows = new ArrayList<>();
        for (ClubRank rank : standings(opened, week).night()) {
            rows.add(List.of(
                    rank.place(),
                    opened.labels().of(rank.bowler()),
                    games(rank),
                    rank.scratch(),
                    rank.handicap(),
                    rank.total()));
        }
        return new PlainTable(
                List.of("league.place", "desk.name", "games.title", "league.scratch", "desk.handicap", "board.total"),
                rows);
    }

    @Override
    public PlainTable bowlers(Opened opened, int week) {
        ClubStandings standings = standings(opened, week);
        return PlainTable.ofBowlers(
                standings,
                opened.labels(),
                List.of("league.low", "league.attendance"),
                bowler -> List.of(bowler.season().low(), standings.attendance(bowler)));
    }

    @Override
    public StandingsJson json(Opened opened, int week) {
        ClubStandings standings = standings(opened, week);
        List<StandingsJson.Night> night = new ArrayList<>();
        for (ClubRank rank : standings.night()) {
            night.add(new StandingsJson.Night(
                    rank.place(),
                    opened.labels().of(rank.bowler()),
                    rank.membership().guest(),
                    rank.handicap(),
                    rank.total(),
                    rank.games()));
        }
        return new StandingsJson(
                week,
                List.of(),
                standings.bowlers().stream()
                        .map(row -> StandingsJson.Bowler.of(row, true, standings, opened.labels()))
                        .toList(),
                night);
    }

    /** Short lines with no columns, because a chat's letters are not all one width. */
    public static String chat(ClubStandings standings, Labels labels, Language language) {
        StringBuilder chat = new StringBuilder(language.text(labels.title(standings.week())));
        for (ClubRank rank : standings.night()) {
            String name = labels.of(rank.bowler())
                    + (rank.membership().guest() ? " (" + language.text("league.guest") + ")" : "");
            String games = games(rank)
                    + (rank.handicap() == 0 ? "" : ", " + language.words().handicap(rank.handicap()));
            chat.append('\n').append(language.text("league.chat", rank.place(), name, rank.total(), games));
        }
        return chat.toString();
    }

    public static String games(ClubRank rank) {
        return rank.games().stream().map(String::valueOf).collect(joining(" "));
    }

    @Override
    public int lastWeek(Competition competition) {
        return competition.lastWeek();
    }

    @Override
    public List<String> rosterColumns() {
        return List.of("entering_average", "handicap", "guest");
    }

    /** Someone who is on two lanes is written where their games count. */
    @Override
    public List<Scorecard> exported(Season season, int week) {
        List<Scorecard> cards = season.counted(week);
        Predicate<Row> empty = row -> row.scores().stream().allMatch(Score.NONE::equals);
        Set<BowlerId> bowling = cards.stream()
                .flatMap(card -> card.rows().stream())
                .filter(empty.negate())
                .map(Row::bowler)
                .collect(toSet());
        Predicate<Row> idle = empty.and(row -> bowling.contains(row.bowler()));
        return cards.stream()
                .map(card -> new Scorecard(
                        card.card(),
                        card.games(),
                        card.rows().stream().filter(idle.negate()).toList()))
                .filter(card -> !card.rows().isEmpty() || card.card().lines().isEmpty())
                .toList();
    }

    @Override
    public void store(Editing editing, SheetRows rows, boolean merge) {
        SheetLanes.store(editing, rows, merge);
    }
}
