package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.sheets.Cells;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.roster.BowlerId;
import alley.competition.side.BracketDraw;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import alley.competition.side.Field;
import alley.competition.side.MysteryDoubles;
import alley.competition.side.Side;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Takes entries for a week's side games and optional events, and draws them. What is logged is the draw, so no score changes it. */
public record SideEntries(Editing editing, int week) {
    public static final int MOST_BRACKETS = 5_000;

    /** After new rules from a file, entries follow a name that is spelt in another case, and go with one that is gone. */
    public static void followRules(Editing editing) {
        Entries entries = editing.competition().entries();
        for (Entries.Key key : entries.all().keySet()) {
            Entered entered = entries.of(key);
            entries = entries.with(key, Entered.NOBODY);
            for (String name : new SideEntries(editing, key.week()).offered().keySet()) {
                if (Names.key(name).equals(Names.key(key.name()))) {
                    entries = entries.with(new Entries.Key(key.week(), name), entered);
                }
            }
        }
        editing.set(editing.competition().with(entries));
    }

    /** Reads such a cell, as the count of everything that is offered. */
    public Map<String, Integer> read(String cell) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        offered().keySet().forEach(name -> counts.put(name, 0));
        for (String part : cell.split(";", -1)) {
            String[] nameAndCount = part.split("\\*", 2);
            if (!part.isBlank()) {
                String name = counts.keySet().stream()
                        .filter(each -> Names.key(each).equals(Names.key(nameAndCount[0])))
                        .findFirst()
                        .orElseThrow(() -> new Problem(
                                "side.unknown",
                                Cells.shortened(part.strip()),
                                counts.isEmpty() ? "–" : String.join(", ", counts.keySet())));
                counts.merge(
                        name, nameAndCount.length == 1 ? 1 : Cells.number(name, nameAndCount[1].strip()), Integer::sum);
            }
        }
        return counts;
    }

    private Map<String, Integer> offered() {
        return editing.competition().format(week).entryLimits();
    }

    /** Sets how many entries some bowlers have in one thing. None can be withdrawn from a draw. */
    public void enter(String name, Map<BowlerId, Integer> counts) {
        int most = Optional.ofNullable(offered().get(name))
                .orElseThrow(() -> new Problem(ErrorCode.STALE_FORM, "common.stale"));
        Entered entered = editing.competition().entries().of(week, name);
        Map<BowlerId, Integer> undrawn = entered.undrawn();
        counts.forEach((bowler, count) -> {
            if (count < 0 || count > most) {
                throw new Problem("side.too-many-entries", editing.labels().of(bowler), name, most);
            }
            if (count < entered.countOf(bowler) - undrawn.getOrDefault(bowler, 0)) {
                throw new Problem("side.is-drawn", editing.labels().of(bowler), name);
            }
        });
        put(name, entered.with(counts));
    }

    /** Draws the entries that have no place yet. A later draw takes only those who have not begun to bowl. */
    public void draw(String name, long seed) {
        Format format = editing.competition().format(week);
        Side side = format.sides().stream()
                .filter(each -> each.name().equals(name) && each.kind().isDrawn())
                .findFirst()
                .orElseThrow(() -> new Problem(ErrorCode.STALE_FORM, "common.stale"));
        Entered entered = editing.competition().entries().of(week, name);
        Map<BowlerId, Integer> counts = drawable(side, editing.season(), week);
        Random lots = new Random(seed);
        if (side.kind().isBrackets()) {
            Limits.inRange(
                    "league.choice.brackets",
                    entered.groups().size() + BracketDraw.fullBrackets(counts.values()),
                    0,
                    MOST_BRACKETS);
        }
        put(
                name,
                entered.drawn(
                        side.kind().isBrackets()
                                ? BracketDraw.of(counts, entered.groups(), lots)
                                : MysteryDoubles.draw(counts.keySet(), lots)));
    }

    /** The entries that a draw would take now. */
    public static Map<BowlerId, Integer> drawable(Side side, Season season, int week) {
        Entered entered = season.competition().entries().of(week, side.name());
        Map<BowlerId, Integer> counts = entered.undrawn();
        if (!entered.groups().isEmpty()) {
            Field field = season.competition().format(week).fieldFor(side, season, week);
            counts.keySet().removeIf(bowler -> field.of(bowler).hasBegun());
        }
        return counts;
    }

    private void put(String name, Entered entered) {
        editing.set(
                editing.competition().with(editing.competition().entries().with(new Entries.Key(week, name), entered)));
    }
}
