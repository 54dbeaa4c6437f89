package alley.app.competitions.rules;

import alley.competition.figures.Handicap;
import alley.competition.figures.Highs;
import alley.competition.money.Fees;
import alley.competition.money.Sharing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rules that several formats have, from their text and back. */
final class CommonRules {
    private CommonRules() {}

    static Handicap handicap(Settings text) {
        return new Handicap(
                text.whole(Setting.PERCENT),
                text.whole(Setting.BASE),
                text.wholeIfSet(Setting.MAX),
                text.is(Setting.NEGATIVE, "true"));
    }

    static Settings write(Handicap handicap) {
        return Settings.NONE
                .with(Setting.PERCENT, handicap.percent())
                .with(Setting.BASE, handicap.base())
                .with(Setting.MAX, handicap.max())
                .with(Setting.NEGATIVE, handicap.negative());
    }

    static Highs.Lists highs(Settings text) {
        List<Highs.Kind> kinds = Takes.items(text.text(Setting.HIGHS_LISTS)).stream()
                .distinct()
                .map(kind -> Settings.constant(Highs.Kind.class, kind))
                .toList();
        return new Highs.Lists(
                kinds,
                text.whole(Setting.HIGHS_PLACES),
                text.whole(Setting.HIGHS_GAMES),
                text.whole(Setting.IMPROVED_GAMES),
                text.is(Setting.HIGHS_APART, "true"),
                text.is(Setting.ONE_AWARD, "true"));
    }

    static Settings write(Highs.Lists highs) {
        return Settings.NONE
                .with(Setting.HIGHS_LISTS, highs.kinds().isEmpty() ? Takes.NOTHING : highs.kinds())
                .with(Setting.HIGHS_PLACES, highs.places())
                .with(Setting.HIGHS_GAMES, highs.games())
                .with(Setting.IMPROVED_GAMES, highs.improvedGames())
                .with(Setting.HIGHS_APART, highs.apart())
                .with(Setting.ONE_AWARD, highs.oneEach());
    }

    static Fees fees(Settings text, String usualCurrency, int prizeAttendance) {
        Map<String, Long> fines = new LinkedHashMap<>();
        Takes.named(text.text(Setting.TICKED_FINES)).forEach((name, amount) -> fines.put(name, Long.valueOf(amount)));
        return new Fees(
                text.is(Setting.CURRENCY, "")
                        ? usualCurrency
                        : text.text(Setting.CURRENCY).toUpperCase(Locale.ROOT),
                new Sharing(text.whole(Setting.UNIT), text.is(Setting.ROUNDING, "up")),
                new Fees.Dues(
                        text.whole(Setting.WEEKLY_DUES),
                        text.whole(Setting.MONTHLY_DUES),
                        text.whole(Setting.YEARLY_DUES),
                        text.whole(Setting.GAME_FEE)),
                new Fees.Nightly(text.whole(Setting.AWARD), text.whole(Setting.FINE), text.whole(Setting.HEAVY_FINE)),
                fines,
                new Fees.Fund(text.amounts(Setting.PRIZES), text.whole(Setting.POINT_FUND), prizeAttendance));
    }

    /** The money that every format has. */
    static Settings write(Fees fees) {
        return Settings.NONE
                .with(Setting.CURRENCY, fees.currency().toLowerCase(Locale.ROOT))
                .with(Setting.UNIT, fees.sharing().unit())
                .with(Setting.ROUNDING, fees.sharing().roundsUp() ? "up" : "down")
                .with(Setting.TICKED_FINES, Takes.lines(fees.tickedFines()));
    }

    /** With that of a format which has a season. */
    static Settings writeForSeason(Fees fees) {
        return write(fees)
                .with(Setting.GAME_FEE, fees.dues().game())
                .with(Setting.WEEKLY_DUES, fees.dues().weekly())
                .with(Setting.MONTHLY_DUES, fees.dues().monthly())
                .with(Setting.YEARLY_DUES, fees.dues().yearly())
                .with(Setting.PRIZES, fees.fund().byPlace())
                .with(Setting.POINT_FUND, fees.fund().byPoints());
    }
}
