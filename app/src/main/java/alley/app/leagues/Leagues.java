package alley.app.leagues;

import alley.app.lanes.Lanes;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Card;
import alley.bowling.league.Member;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds leagues, and changes them. Each change is checked against the whole league, and is stored whole or not at all. */
public final class Leagues {
    private final Store store;
    private final LiveScores live;

    public record Listed(long id, String name, int published) {}

    /** Ends a transaction that was only a trial. */
    private static final class Trial extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Leagues(Store store, Lanes lanes) {
        this.store = store;
        this.live = new LiveScores(lanes);
    }

    public List<Listed> all() {
        return store.read(sql -> sql.list(
                "SELECT id, name, published FROM league ORDER BY id DESC",
                row -> new Listed(row.getLong(1), row.getString(2), row.getInt(3))));
    }

    /** A league, with every live game that has finished. */
    public League get(long id) {
        if (store.read(sql -> live.isBehind(sql, id))) {
            change(id, (tables, league) -> {});
        }
        return store.read(sql -> new LeagueTables(sql, id).load());
    }

    public League named(String name) {
        long id = store.read(sql -> idOf(sql, name));
        if (id == 0) {
            throw new Problem("league.unknown", name);
        }
        return get(id);
    }

    private static long idOf(Sql sql, String name) {
        return sql.number("SELECT id FROM league WHERE name_key = ?", Names.key(name));
    }

    public long create(String name, Settings settings) {
        return store.write(sql -> create(sql, name, settings));
    }

    private static long create(Sql sql, String name, Settings settings) {
        checkFree(sql, name, 0);
        Checks.check(new Season(settings, List.of(), List.of()));
        long id = sql.number(
                "INSERT INTO league (name, name_key) VALUES (?, ?) RETURNING id", Names.checked(name), Names.key(name));
        new LeagueTables(sql, id).save(settings);
        return id;
    }

    private static void checkFree(Sql sql, String name, long own) {
        if (idOf(sql, name) != 0 && idOf(sql, name) != own) {
            throw new Problem("league.taken", name);
        }
    }

    void change(long id, BiConsumer<LeagueTables, League> work) {
        store.change(sql -> change(new LeagueTables(sql, id), work));
    }

    private void change(LeagueTables tables, BiConsumer<LeagueTables, League> work) {
        League before = live.catchUp(tables);
        work.accept(tables, before);
        tables.touch();
        Season after = tables.load().season();
        // What flowed in from the lanes is pointed out, and must not stand in the way of other changes.
        boolean sameRules = after.settings().equals(before.settings());
        Set<Card> old = new HashSet<>(before.season().cards());
        Checks.check(after, card -> !sameRules || !old.contains(card));
    }

    /** Stores files, making the league if they have its settings, and says what changes. A trial stores nothing. */
    public List<Message> bringIn(String name, LeagueImport files, boolean trial) {
        List<Message> changes = new ArrayList<>();
        try {
            store.change(sql -> {
                long id = idOf(sql, name);
                if (id == 0) {
                    id = create(
                            sql,
                            name,
                            Optional.ofNullable(files.settings())
                                    .orElseThrow(() -> new Problem("league.needs-settings", name)));
                    changes.add(Message.of("league.created", Names.tidy(name)));
                }
                change(new LeagueTables(sql, id), (tables, league) -> changes.addAll(files.applyTo(tables)));
                if (trial) {
                    throw new Trial();
                }
            });
        } catch (Trial over) {
            changes.add(Message.of("league.not-stored"));
        }
        return changes;
    }

    public void setRules(long id, String name, Settings settings) {
        change(id, (tables, league) -> {
            checkFree(tables.sql(), name, id);
            tables.sql()
                    .run(
                            "UPDATE league SET name = ?, name_key = ? WHERE id = ?",
                            Names.checked(name),
                            Names.key(name),
                            id);
            tables.save(settings);
        });
    }

    public void setRoster(long id, List<Member> roster) {
        change(id, (tables, league) -> {
            List<Member> members = roster.stream()
                    .map(new Spellings(tables.sql(), league.season())::of)
                    .toList();
            Set<String> names = new HashSet<>();
            members.stream()
                    .filter(member -> !names.add(member.bowler()))
                    .findFirst()
                    .ifPresent(again -> {
                        throw new Problem("league.twice", again.bowler());
                    });
            // Without their entering average or handicap, weeks that are over would change.
            league.season().cards().stream()
                    .flatMap(card -> card.lines().stream())
                    .filter(line -> !names.contains(line.bowler())
                            && line.scores().stream().anyMatch(Score::isInLineUp)
                            && league.season().member(line.bowler()).isPresent())
                    .findFirst()
                    .ifPresent(line -> {
                        throw new Problem("league.has-bowled", line.bowler());
                    });
            tables.saveRoster(members);
        });
    }

    public void renameTeam(long id, String team, String typed) {
        change(id, (tables, league) -> {
            String name = Names.checked(typed);
            if (Checks.isBye(name)
                    || league.season().teams().stream()
                            .anyMatch(other ->
                                    !other.equals(team) && Names.key(other).equals(Names.key(name)))) {
                throw new Problem("league.taken", name);
            }
            tables.sql()
                    .run(
                            "UPDATE league_member SET team = ?1 WHERE league = ?2 AND team = ?3 AND ?3 != ''",
                            name,
                            id,
                            team);
            tables.sql()
                    .run(
                            "UPDATE league_card SET team = iif(team = ?3, ?1, team), opponent = iif(opponent = ?3, ?1, opponent) WHERE league = ?2 AND ?3 != ''",
                            name,
                            id,
                            team);
        });
    }

    /** Lets members see the league up to this week, or none of it for 0. */
    public void publish(long id, int week) {
        change(
                id,
                (tables, league) -> tables.sql()
                        .run(
                                "UPDATE league SET published = ? WHERE id = ?",
                                Checks.inRange("league.week", week, 0, Season.MOST_WEEKS),
                                id));
    }

    /** Its typed scores leave the bowlers' records with it. */
    public void delete(long id) {
        store.change(sql -> sql.run("DELETE FROM league WHERE id = ?", id));
    }
}
