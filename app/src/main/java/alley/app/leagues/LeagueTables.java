package alley.app.leagues;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.store.Sql;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Member;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league's rows, within one transaction. */
record LeagueTables(Sql sql, long id) {
    League load() {
        Map<Long, String> names = new HashMap<>(Map.of(0L, ""));
        Function<Long, String> name = bowler -> names.computeIfAbsent(
                bowler, same -> Bowlers.find(sql, same).orElseThrow().name());
        Map<Setting, String> given = new HashMap<>();
        sql.each(
                "SELECT key, value FROM league_setting WHERE league = ?",
                row -> given.put(Setting.withKey(row.getString(1)).orElseThrow(), row.getString(2)),
                id);
        // Two members may have been merged into one bowler since.
        Map<String, Member> roster = new LinkedHashMap<>();
        sql.list(
                        "SELECT bowler, team, coalesce(entering, -1), handicap, guest FROM league_member WHERE league = ? ORDER BY position",
                        row -> new Member(
                                name.apply(row.getLong(1)),
                                row.getString(2),
                                row.getInt(3) < 0 ? OptionalInt.empty() : OptionalInt.of(row.getInt(3)),
                                row.getInt(4),
                                row.getBoolean(5)),
                        id)
                .forEach(member -> roster.putIfAbsent(member.bowler(), member));
        Map<League.Slot, League.Stored> stored = new LinkedHashMap<>();
        sql.each(
                "SELECT id, week, date, lane, team, opponent, lines, series, flowed FROM league_card WHERE league = ? ORDER BY id",
                row -> {
                    String date = row.getString(3);
                    Card card = new Card(
                            row.getInt(2),
                            date == null ? null : LocalDate.parse(date),
                            row.getInt(4),
                            row.getString(5),
                            row.getString(6),
                            row.getString(7)
                                    .lines()
                                    .map(line -> line(line, name))
                                    .toList());
                    stored.put(
                            League.Slot.of(card),
                            new League.Stored(row.getLong(1), card, row.getString(8), row.getString(9)));
                },
                id);
        Season season = new Season(
                new Settings(given),
                List.copyOf(roster.values()),
                stored.values().stream().map(League.Stored::card).toList());
        return sql.first(
                        "SELECT name, published FROM league WHERE id = ?",
                        row -> new League(id, row.getString(1), row.getInt(2), season, stored),
                        id)
                .orElseThrow(() -> new Problem("league.unknown", "#" + id));
    }

    private static Line line(String stored, Function<Long, String> name) {
        String[] cells = stored.split(",", -1);
        return new Line(
                name.apply(Long.valueOf(cells[0])),
                Stream.of(cells).skip(1).map(ScoreCells::read).toList());
    }

    void touch() {
        sql.run("UPDATE league SET revision = revision + 1 WHERE id = ?", id);
    }

    void save(Settings settings) {
        sql.run("DELETE FROM league_setting WHERE league = ?", id);
        settings.given()
                .forEach((setting, value) ->
                        sql.run("INSERT INTO league_setting VALUES (?, ?, ?)", id, setting.key(), value));
    }

    void saveRoster(List<Member> roster) {
        sql.run("DELETE FROM league_member WHERE league = ?", id);
        for (int at = 0; at < roster.size(); at++) {
            Member member = roster.get(at);
            sql.run(
                    "INSERT INTO league_member VALUES (?, ?, ?, ?, nullif(?, -1), ?, ?)",
                    id,
                    at,
                    bowlerId(member.bowler()),
                    member.team(),
                    member.entering().orElse(-1),
                    member.handicap(),
                    member.guest());
        }
    }

    private long bowlerId(String name) {
        return name.isEmpty() ? 0 : Bowlers.enrol(sql, name).id();
    }

    /** Makes these the cards of a week. */
    void saveWeek(League before, int week, List<Card> cards) {
        Set<String> kept = cards.stream().map(Card::key).collect(toSet());
        before.stored().forEach((slot, stored) -> {
            if (slot.week() == week && !kept.contains(slot.key())) {
                sql.run("DELETE FROM league_card WHERE id = ?", stored.id());
            }
        });
        cards.forEach(card -> save(before, card));
    }

    /** Stores a card, and its games in the bowlers' records. */
    long save(League before, Card card) {
        League.Stored old = before.stored().get(League.Slot.of(card));
        return old != null && old.card().equals(card) ? old.id() : write(old, card);
    }

    long write(League.@Nullable Stored old, Card card) {
        String lines = card.lines().stream()
                .map(line -> bowlerId(line.bowler())
                        + line.scores().stream().map(score -> "," + score).collect(joining()))
                .collect(joining("\n"));
        long row = sql.number(
                """
                INSERT INTO league_card (id, league, week, date, lane, team, opponent, lines) VALUES (?1, ?2, ?3, nullif(?4, ''), ?5, ?6, ?7, ?8)
                ON CONFLICT (id) DO UPDATE SET date = nullif(?4, ''), lane = ?5, team = ?6, opponent = ?7, lines = ?8 RETURNING id""",
                old == null ? null : old.id(),
                id,
                card.week(),
                Objects.toString(card.date(), ""),
                card.lane(),
                card.team(),
                card.opponent(),
                lines);
        new Games(sql)
                .replaceCard(
                        row,
                        old == null ? null : old.series(),
                        old == null ? List.of() : games(old.card()),
                        games(card));
        if (old != null
                && !card.hasScores()
                && (card.lane() != old.card().lane()
                        || !card.opponent().equals(old.card().opponent()))) {
            // It was started under another pairing, and can now be started again.
            sql.run("UPDATE league_card SET series = NULL, flowed = '' WHERE id = ?", row);
        }
        return row;
    }

    private static List<StoredGame> games(Card card) {
        return card.lines().stream()
                .flatMap(line -> IntStream.range(0, line.scores().size())
                        .filter(game -> line.score(game).kind() == Score.Kind.BOWLED)
                        .mapToObj(game -> StoredGame.of(
                                line.bowler(),
                                new StoredGame.Occasion(card.date(), "", game + 1),
                                Rules.TENPIN,
                                null,
                                line.score(game).pins())))
                .toList();
    }
}
