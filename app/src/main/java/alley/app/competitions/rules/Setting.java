package alley.app.competitions.rules;

import static alley.app.competitions.rules.Takes.UNSET;
import static alley.app.competitions.rules.Takes.money;
import static alley.app.competitions.rules.Takes.oneOf;
import static alley.app.competitions.rules.Takes.pins;
import static alley.app.competitions.rules.Takes.points;
import static alley.app.competitions.rules.Takes.several;
import static alley.app.competitions.rules.Takes.upTo;
import static alley.app.competitions.rules.Takes.weeks;
import static alley.app.competitions.rules.Takes.whole;

import alley.app.text.Message;
import alley.app.text.Names;
import alley.bowling.Rules;
import alley.competition.club.Club;
import alley.competition.league.League;
import alley.competition.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One rule as a file or a form has it. Stored rules rely on the defaults, so those never change. */
public enum Setting {
    KIND("kind", oneOf(League.KIND, Club.KIND, Tournament.KIND)),
    RULES("rules", oneOf(Rules.all().stream().map(Rules::name).toArray(String[]::new))),
    GAMES("games", whole(3, 1, 12)),
    TEAM_SIZE("team-size", whole(4, 1, 12)),
    LEGAL_LINEUP("legal-lineup", whole(1, 0, 12)),
    ESTABLISHED_AFTER("average.established-after", whole(3, 0, 200)),
    UNTIL_THEN("average.until-then", oneOf("entering", "blend")),
    DROP_LIMIT("average.drop-limit", pins(UNSET, 0, 1)),
    PERCENT("handicap.percent", whole(0, 0, 150)),
    BASE("handicap.base", pins(220, 0, 1)),
    MAX("handicap.max", pins(UNSET, 0, 1)),
    NEGATIVE("handicap.negative", oneOf("false", "true")),
    TEAM_METHOD("team-handicap.method", oneOf("sum-of-bowlers", "team-average", "difference", "none")),
    TEAM_PERCENT("team-handicap.percent", whole(UNSET, 0, 150)),
    TEAM_BASE("team-handicap.base", pins(UNSET, 0, 12)),
    ABSENT_PENALTY("missing.absent-penalty", pins(10, 0, 1)),
    VACANCY("missing.vacancy", pins(120, 0, 1)),
    VACANCY_AVERAGE("missing.vacancy-average", pins(UNSET, 0, 1)),
    EARN_WITHIN("missing.earn-within", pins(10, 0, 1)),
    GAME_POINTS("points.game", points()),
    SERIES_POINTS("points.series", points()),
    OWN_AVERAGE_POINTS("points.own-average", points()),
    MATCH_POINTS("points.match", points()),
    SERIES_MATCH_POINTS("points.series-match", points()),
    SPLIT_AFTER("season.split-after", weeks()),
    POSITION_ROUNDS("season.position-rounds", weeks()),
    ROLL_OFF("season.roll-off", weeks()),
    /** Left out, it is a perfect game. */
    CAP("club.cap", pins(UNSET, 1, 2)),
    RANK_BY("club.rank-by", oneOf("total", "difference")),
    TIES("club.ties", oneOf("smaller-gap", "larger-gap")),
    COUNT_EXTRA("club.count-extra-nights", oneOf("true", "false")),
    MEN_RISE("club.rise-men", pins(20, 0, 1)),
    WOMEN_RISE("club.rise-women", pins(10, 0, 1)),
    HEAVY_FINE_FROM("club.heavy-fine-from", pins(20, 1, 1)),
    ACE_ATTENDANCE("club.ace-attendance", whole(80, 0, 100)),
    HIGHS_LISTS("highs.lists", several("game", "series", "handicap-game", "handicap-series", "improved")),
    HIGHS_PLACES("highs.places", whole(3, 1, 20)),
    HIGHS_GAMES("highs.minimum-games", whole(0, 0, 500)),
    IMPROVED_GAMES("highs.improved-games", whole(21, 0, 500)),
    HIGHS_APART("highs.men-and-women", oneOf("false", "true")),
    ONE_AWARD("highs.one-award", oneOf("false", "true")),
    CENTRE("sheet.centre", upTo(Takes.Type.TEXT, 80)),
    TIME("sheet.time", upTo(Takes.Type.TIME, 0)),
    CERTIFICATION("sheet.certification", upTo(Takes.Type.TEXT, 40)),
    OFFICERS("sheet.officers", upTo(Takes.Type.TEXT, 200)),
    NOTICES("sheet.notices", upTo(Takes.Type.LINES, 1000)),
    MESSAGE("sheet.message", upTo(Takes.Type.LINES, 300)),
    /** Left out, it is won in a club and dollars elsewhere. */
    CURRENCY(
            "money.currency",
            oneOf(
                            "usd", "krw", "cad", "eur", "gbp", "aud", "nzd", "jpy", "chf", "dkk", "nok", "sek", "mxn",
                            "myr", "php", "sgd")
                    .unset()),
    WEEKLY_DUES("money.weekly", money(0)),
    MONTHLY_DUES("money.monthly", money(0)),
    YEARLY_DUES("money.yearly", money(0)),
    GAME_FEE("money.game", money(0)),
    AWARD("money.award", money(0)),
    FINE("money.fine", money(0)),
    HEAVY_FINE("money.heavy-fine", money(0)),
    PRIZES("money.prizes", upTo(Takes.Type.AMOUNTS, Amounts.MOST)),
    PRIZE_ATTENDANCE("money.prize-attendance", whole(50, 0, 100)),
    POINT_FUND("money.by-points", money(0)),
    UNIT("money.unit", money(1)),
    ROUNDING("money.round", oneOf("down", "up")),
    TICKED_FINES("fines", upTo(Takes.Type.PRICES, Amounts.MOST)),
    DIVISIONS("divisions", upTo(Takes.Type.AVERAGES, Rules.highestScore())),
    EVENT_NAME("event.name", upTo(Takes.Type.TEXT, Names.LONGEST)),
    EVENT_TEAM_SIZE("event.team-size", whole(1, 1, 5)),
    EVENT_GAMES("event.games", whole(3, 1, 12)),
    EVENT_SCRATCH("event.scratch", oneOf("false", "true")),
    BY_DIVISION("event.by-division", oneOf("false", "true")),
    SUM_OF("event.sum-of", upTo(Takes.Type.NAMES, 1000)),
    BEST("event.best", whole(UNSET, 1, 200)),
    OPTIONAL("event.optional", oneOf("false", "true")),
    AFTER("event.after", upTo(Takes.Type.TEXT, Names.LONGEST)),
    CUT("event.cut", whole(UNSET, 2, Limits.MOST_MEMBERS)),
    PLAY("event.play", oneOf("pins", "match-play", "stepladder")),
    CARRY("event.carry", oneOf("false", "true")),
    WIN_BONUS("event.win-bonus", whole(30, 0, 300)),
    TIE_BONUS("event.tie-bonus", whole(15, 0, 300)),
    EVENT_AWARDS("event.awards", several("total", "series", "game").unset()),
    EVENT_ONE_AWARD("event.one-award", oneOf("false", "true")),
    EVENT_FEE("event.fee", money(0)),
    EVENT_ADDED("event.added", money(0)),
    EVENT_PRIZES("event.prizes", upTo(Takes.Type.AMOUNTS, Amounts.MOST)),
    EVENT_PERCENTS("event.percents", upTo(Takes.Type.PERCENTS, 100)),
    SIDE_NAME("side.name", upTo(Takes.Type.TEXT, Names.LONGEST)),
    SIDE_KIND(
            "side.kind",
            oneOf("brackets", "reverse-brackets", "high-game", "eliminator", "mystery-doubles", "club-pot")),
    SIDE_EVENT("side.event", upTo(Takes.Type.TEXT, Names.LONGEST)),
    SIDE_SCRATCH("side.scratch", oneOf("false", "true")),
    LIVES("side.lives", whole(1, 1, 20)),
    SIDE_FEE("side.fee", money(0)),
    SIDE_ADDED("side.added", money(0)),
    SIDE_PRIZES("side.prizes", upTo(Takes.Type.AMOUNTS, Amounts.MOST)),
    SIDE_PERCENTS("side.percents", upTo(Takes.Type.PERCENTS, 100));

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Its list can't be changed.
    private final Takes takes;

    Setting(String key, Takes takes) {
        this.key = key;
        this.takes = takes;
    }

    public static Optional<Setting> withKey(String key) {
        return Stream.of(values()).filter(setting -> setting.key.equals(key)).findFirst();
    }

    /** The setting that names each table of a list. */
    public static Setting nameIn(String list) {
        return list.equals(Settings.EVENTS) ? EVENT_NAME : SIDE_NAME;
    }

    /** Its table and name in a settings file, parted by a dot. */
    public String key() {
        return key;
    }

    /** The table of a settings file that it is in, or empty. */
    public String table() {
        return key.substring(0, Math.max(0, key.indexOf('.')));
    }

    /** Whether it belongs to one of the tables that a file can repeat. */
    public boolean isListed() {
        return Settings.LISTS.contains(table());
    }

    /** Whether it is the treasurer's, and not the secretary's. */
    public boolean isAboutMoney() {
        return table().equals("money") || this == TICKED_FINES;
    }

    public Takes takes() {
        return takes;
    }

    public Takes.Type type() {
        return takes.type();
    }

    public Message label() {
        return Message.of("league.setting." + key);
    }

    /** One of its choices, in the words of a form. */
    public Message choice(String choice) {
        if (this == CURRENCY) {
            return Message.plain(choice.toUpperCase(Locale.ROOT));
        }
        if (this == EVENT_AWARDS) {
            return Message.of("tournament.award." + choice);
        }
        if (this == RANK_BY && choice.equals("difference")) {
            return Message.of("league.choice.by-difference");
        }
        return Message.of((this == RULES ? "board.rules." : "league.choice.") + choice);
    }

    /** A value in words. */
    public Message shown(String value, Amounts amounts) {
        if (value.isEmpty() || (type().isList() && Takes.items(value).isEmpty())) {
            return Message.plain("–");
        }
        if (!takes.choices().isEmpty()) {
            return type().isList()
                    ? Message.list(Takes.items(value).stream().map(this::choice).toList())
                    : choice(value);
        }
        return Message.plain(withAmounts(value, amount -> amounts.shown(Long.parseLong(amount)))
                .replace("\n", " / "));
    }

    /** A value as a form's field has it: with money in whole currency units, and a line for each amount. */
    public String inField(String value, Amounts amounts) {
        return withAmounts(value, amount -> amounts.inField(Long.parseLong(amount)));
    }

    private String withAmounts(String value, UnaryOperator<String> written) {
        if (type() == Takes.Type.PRICES) {
            Map<String, String> prices = Takes.named(value);
            prices.replaceAll((name, amount) -> written.apply(amount));
            return Takes.lines(prices);
        }
        return type().isMoney() ? Takes.items(value).stream().map(written).collect(Collectors.joining("\n")) : value;
    }

    /** A file's value in its usual spelling, which is empty for the default. */
    public String read(String typed) {
        return takes.read(typed, Message.plain(key));
    }

    /** The same for a form, where a fault is told under the field's label. */
    public String readField(String typed, Amounts amounts) {
        if (!type().isMoney()) {
            return takes.read(typed, label());
        }
        List<String> lines = new ArrayList<>();
        for (String line : typed.lines().filter(each -> !each.isBlank()).toList()) {
            // A name may be parted from its amount by a space alone.
            String name = type() == Takes.Type.PRICES ? line.strip().replaceFirst("[=\\s]*[^=\\s]*$", "") : "";
            String amount = line.strip().substring(name.length()).replaceFirst("^[=\\s]+", "");
            lines.add((type() == Takes.Type.PRICES ? name + " = " : "") + amounts.read(amount, label()));
        }
        return takes.read(String.join(type().isList() ? "," : "\n", lines), label());
    }
}
