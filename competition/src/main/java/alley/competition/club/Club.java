package alley.competition.club;

import alley.bowling.Rules;
import alley.competition.CardRules;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.Season;
import alley.competition.SeasonFormat;
import alley.competition.Sitting;
import alley.competition.cards.Score;
import alley.competition.money.Entry;
import alley.competition.money.MoneySettings;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Settings;
import alley.competition.side.Field;
import alley.competition.side.Side;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The rules of a club, which ranks its bowlers each night. {@link ClubSettings} lists them all. */
public final class Club extends Format implements SeasonFormat {
    public static final String KIND = "club";

    public Club(Settings given) {
        super(
                KIND,
                given.withIfUnset(MoneySettings.CURRENCY, "krw").withIfUnset(ClubSettings.CAP, perfectScore(given)),
                ClubSettings.all());
    }

    public static int perfectScore(Settings rules) {
        return Rules.named(rules.text(CommonSettings.RULES)).perfectScore();
    }

    public static Club of(Competition competition, int week) {
        return (Club) competition.format(week);
    }

    public int games() {
        return settings().number(CommonSettings.GAMES);
    }

    public boolean ranksByDifference() {
        return settings().is(ClubSettings.RANK_BY, "difference");
    }

    public int withHandicap(int pins, int handicap) {
        return Math.min(settings().number(ClubSettings.CAP), pins + handicap);
    }

    @Override
    public CardRules cardRules(Sitting session) {
        return new ClubCards(this);
    }

    @Override
    public Field fieldFor(Side side, Season season, int week) {
        Map<BowlerId, Membership> roster = season.competition().rosterIn(week);
        return season.fieldIn(
                week,
                bowler -> roster.getOrDefault(bowler, Membership.OUTSIDER).handicap(),
                settings().number(ClubSettings.CAP));
    }

    /** Those who came. */
    @Override
    public Collection<BowlerId> weeklyPayers(Season season, int week) {
        Map<BowlerId, List<Score>> came = season.scoresIn(week);
        came.values().removeIf(scores -> scores.stream().noneMatch(score -> score.isPresent() || score.isPending()));
        return came.keySet();
    }

    @Override
    public List<Entry> winningsAndFines(Season season, int week) {
        return NightResult.of(season, week).honours().stream()
                .map(honour -> honour.entry(week, settings()))
                .toList();
    }

    @Override
    public boolean isRegular(Membership member) {
        return !member.guest() && !member.left();
    }

    @Override
    public ClubStandings standings(Season season, int week) {
        return new ClubStandings(season, week);
    }
}
