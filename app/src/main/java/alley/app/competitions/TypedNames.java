package alley.app.competitions;

import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.Names;
import alley.bowling.Bowler;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the names that were typed in one action into bowlers' ids. A competition's own bowlers come before any namesake. */
final class TypedNames {
    private final Sql sql;
    private final Competition competition;
    private final SamePeople samePeople;
    private final boolean onlyReading;
    private final Map<String, BowlerId> byKey = new HashMap<>();
    private final Map<BowlerId, String> shown = new HashMap<>();
    private final Map<String, BowlerId> trialIds = new HashMap<>();
    private final List<NewBowler> toEnrol = new ArrayList<>();
    private final Map<BowlerId, Bowler> knownElsewhere = new LinkedHashMap<>();

    record NewBowler(String name, String shortName) {}

    /** While it is only reading, new bowlers get ids below 0. */
    TypedNames(Sql sql, Competition competition, SamePeople samePeople, boolean onlyReading) {
        this.sql = sql;
        this.competition = competition;
        this.samePeople = samePeople;
        this.onlyReading = onlyReading;
    }

    /** The bowler with this name, who is added if there is none. A blank is nobody. */
    BowlerId bowler(String typed) {
        return Names.tidy(typed).isEmpty()
                ? BowlerId.NOBODY
                : byKey.computeIfAbsent(Names.key(typed), key -> lookUp(typed));
    }

    private BowlerId lookUp(String typed) {
        Optional<Bowler> own = Bowlers.findAmong(sql, typed, id -> competition.names(new BowlerId(id)));
        if (own.isPresent()) {
            return new BowlerId(own.get().id());
        }
        String name = Names.closedUp(Names.checked(typed));
        Optional<Bowler> known = Bowlers.find(sql, name);
        if (known.isEmpty()) {
            return enrol(new NewBowler(name, name));
        }
        BowlerId bowler = samePeople.isDifferent(name)
                ? enrol(new NewBowler(Bowlers.qualified(name, competition.name()), name))
                : new BowlerId(known.get().id());
        knownElsewhere.put(bowler, Bowler.of(known.get().id(), name));
        return bowler;
    }

    private BowlerId enrol(NewBowler bowler) {
        Optional<Bowler> stored = onlyReading
                ? Bowlers.find(sql, bowler.name())
                : Optional.of(Bowlers.enrol(sql, bowler.name(), bowler.shortName()));
        if (stored.isPresent()) {
            return new BowlerId(stored.get().id());
        }
        return trialIds.computeIfAbsent(Names.person(bowler.name()), key -> {
            toEnrol.add(bowler);
            BowlerId id = new BowlerId(-toEnrol.size());
            shown.put(id, bowler.shortName());
            return id;
        });
    }

    String nameOf(BowlerId bowler) {
        return shown.computeIfAbsent(bowler, same -> Labels.lookUp(sql, competition, bowler));
    }

    /** Those whom it found no bowler for while only reading. */
    List<NewBowler> toEnrol() {
        return toEnrol;
    }

    /** For each id that a name from outside the competition led to: the bowler who had that name, under the name as typed. */
    Map<BowlerId, Bowler> knownElsewhere() {
        return knownElsewhere;
    }
}
