package alley.app.competitions.log;

import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.Score;
import alley.competition.money.LedgerLine;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Profile;
import alley.competition.roster.StartsFrom;
import alley.competition.roster.TeamId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The stored form of the values in {@link ChangeJson}, under the same promise. */
public final class ValueJson {
    private ValueJson() {}

    static <T> ArrayNode write(Dated<T> dated, Function<T, ObjectNode> value) {
        ArrayNode entries = JsonNodeFactory.instance.arrayNode();
        for (Dated.DatedValue<T> entry : dated.entries()) {
            ObjectNode stored =
                    entries.addObject().put("week", entry.since().session()).set("value", value.apply(entry.value()));
            putDate(stored, "day", entry.since().day());
        }
        return entries;
    }

    static <T> Dated<T> dated(JsonNode entries, Function<JsonNode, T> value) {
        return new Dated<>(entries.valueStream()
                .map(entry -> new Dated.DatedValue<>(
                        new StartsFrom(entry.get("week").asInt(), date(entry, "day")), value.apply(entry.get("value"))))
                .toList());
    }

    public static List<Long> ids(Collection<BowlerId> bowlers) {
        return bowlers.stream().map(BowlerId::value).toList();
    }

    public static List<BowlerId> bowlers(JsonNode ids) {
        return ids.valueStream().map(ValueJson::bowler).toList();
    }

    /** An object with a field for each bowler. */
    static <T> ObjectNode byBowler(Map<BowlerId, T> values) {
        ObjectNode stored = JsonNodeFactory.instance.objectNode();
        values.forEach((bowler, value) -> stored.putPOJO(String.valueOf(bowler.value()), value));
        return stored;
    }

    static <T> Map<BowlerId, T> byBowler(JsonNode stored, Function<JsonNode, T> value) {
        Map<BowlerId, T> values = new LinkedHashMap<>();
        stored.properties()
                .forEach(each -> values.put(new BowlerId(Long.parseLong(each.getKey())), value.apply(each.getValue())));
        return values;
    }

    static ObjectNode write(Membership member) {
        ObjectNode stored = JsonNodeFactory.instance
                .objectNode()
                .put("team", member.team().value())
                .put("handicap", member.handicap())
                .put("guest", member.guest())
                .put("left", member.left());
        member.entering().ifPresent(average -> stored.put("entering", average));
        if (member.givenHandicap().equals(OptionalInt.of(0))) {
            stored.put("scratch", true);
        }
        if (member.penalty() != 0) {
            stored.put("penalty", member.penalty());
        }
        return stored;
    }

    static Membership membership(JsonNode member) {
        int handicap = member.get("handicap").asInt();
        return new Membership(
                new TeamId(member.get("team").asInt()),
                member.path("entering").asIntOpt(),
                handicap != 0 || member.has("scratch") ? OptionalInt.of(handicap) : OptionalInt.empty(),
                member.path("penalty").asInt(0),
                member.get("guest").asBoolean(),
                member.get("left").asBoolean());
    }

    static ObjectNode write(Member member) {
        ObjectNode stored = JsonNodeFactory.instance
                .objectNode()
                .put("bowler", member.bowler().value())
                .set("dated", write(member.memberships(), ValueJson::write));
        if (!member.profile().equals(Profile.NONE)) {
            stored.put("number", member.profile().number())
                    .put("gender", member.profile().gender().name());
        }
        return stored;
    }

    static Member member(JsonNode member) {
        Profile profile = member.has("number")
                ? new Profile(
                        member.get("number").asString(),
                        Profile.Gender.valueOf(member.get("gender").asString()))
                : Profile.NONE;
        return new Member(bowler(member.get("bowler")), dated(member.get("dated"), ValueJson::membership), profile);
    }

    static BowlerId bowler(JsonNode id) {
        return new BowlerId(id.asLong());
    }

    static ObjectNode write(LedgerLine entry) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("id", entry.id())
                .put("kind", entry.kind().name())
                .put("week", entry.session())
                .put("bowler", entry.bowler().value())
                .put("amount", entry.amount())
                .put("note", entry.note());
    }

    static LedgerLine entry(JsonNode entry) {
        return new LedgerLine(
                entry.get("id").asLong(),
                LedgerLine.LineType.valueOf(entry.get("kind").asString()),
                entry.get("week").asInt(),
                bowler(entry.get("bowler")),
                entry.get("amount").asLong(),
                entry.get("note").asString());
    }

    static ObjectNode write(Card card) {
        ObjectNode stored = JsonNodeFactory.instance
                .objectNode()
                .put("week", card.session())
                .put("id", card.id())
                .put("lane", card.lane())
                .put("team", card.team().value())
                .put("opponent", card.opponent().value());
        putDate(stored, "date", card.date());
        Card.SeriesLink link = card.link();
        if (link != null) {
            stored.put("series", link.series()).put("side", link.side());
        }
        ArrayNode lines = stored.putArray("lines");
        for (CardLine line : card.lines()) {
            ObjectNode row = lines.addObject()
                    .put("id", line.id())
                    .put("bowler", line.bowler().value());
            putScores(row, "typed", line.typed());
            putScores(row, "recorded", line.recorded());
        }
        return stored;
    }

    static Card card(JsonNode card) {
        List<CardLine> lines = new ArrayList<>();
        for (JsonNode line : card.get("lines")) {
            lines.add(new CardLine(
                    line.get("id").asLong(),
                    new BowlerId(line.get("bowler").asLong()),
                    scores(line.path("typed")),
                    scores(line.path("recorded"))));
        }
        Card.SeriesLink link = card.has("series")
                ? new Card.SeriesLink(
                        card.get("series").asString(), card.get("side").asString())
                : null;
        return new Card(
                card.get("week").asInt(),
                card.get("id").asInt(),
                date(card, "date"),
                card.get("lane").asInt(),
                new TeamId(card.get("team").asInt()),
                new TeamId(card.get("opponent").asInt()),
                lines,
                link);
    }

    /** A game that was bowled is its pins, and any other is its kind. */
    private static void putScores(ObjectNode line, String field, List<Score> scores) {
        for (Score score : scores) {
            ArrayNode cells = line.withArrayProperty(field);
            if (score.isBowled()) {
                cells.add(score.pins());
            } else {
                cells.addObject().put("kind", score.kind().name()).put("pins", score.pins());
            }
        }
    }

    private static List<Score> scores(JsonNode cells) {
        return cells.valueStream()
                .map(cell -> cell.isInt()
                        ? Score.of(cell.asInt())
                        : new Score(
                                Score.ScoreType.valueOf(cell.get("kind").asString()),
                                cell.get("pins").asInt()))
                .toList();
    }

    private static void putDate(ObjectNode object, String field, @Nullable LocalDate date) {
        if (date != null) {
            object.put(field, date.toString());
        }
    }

    private static @Nullable LocalDate date(JsonNode object, String field) {
        return object.has(field) ? LocalDate.parse(object.get(field).asString()) : null;
    }
}
