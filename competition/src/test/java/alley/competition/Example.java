package alley.competition;

import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.cards.Score;
import alley.competition.figures.Highs;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Entrant;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** A competition written out for a test. A bowler is one letter, and so is a team. */
public final class Example {
    private Competition competition = Competition.NONE.named("Example");

    public static BowlerId bowler(String letter) {
        return letter.isEmpty() ? BowlerId.NOBODY : new BowlerId(letter.charAt(0));
    }

    public static TeamId team(String letter) {
        return letter.isEmpty() ? TeamId.NONE : new TeamId(letter.charAt(0));
    }

    public static String name(Entrant entrant) {
        return String.valueOf(
                (char) (entrant instanceof BowlerId bowler ? bowler.value() : ((TeamId) entrant).value()));
    }

    public Example rules(int from, Format format) {
        competition = competition.withFormats(competition.formats().with(Since.week(from), format));
        return this;
    }

    public Example member(String bowler, Since since, int entering, int handicap) {
        Dated<Membership> before =
                competition.member(bowler(bowler)).map(Member::memberships).orElse(Dated.none());
        Membership membership = new Membership(
                TeamId.NONE, entering < 0 ? OptionalInt.empty() : OptionalInt.of(entering), handicap, false, false);
        competition = competition.with(new Member(bowler(bowler), before.with(since, membership)));
        return this;
    }

    /** Each row is a bowler and their cells, such as {@code a 150 absent}. */
    public Example card(int week, String team, String opponent, String... rows) {
        return card(Card.fixture(week, null, 0, team(team), team(opponent)), rows);
    }

    public Example card(Card card, String... rows) {
        List<Line> lines = new ArrayList<>();
        for (String row : rows) {
            List<String> cells = List.of(row.split(" ", -1));
            lines.add(Line.beside(lines, bowler(cells.get(0)))
                    .withTyped(cells.stream().skip(1).map(Example::score).toList()));
        }
        competition = competition.with(card.with(lines));
        return this;
    }

    private static Score score(String cell) {
        if (cell.matches("t?[0-9]+")) {
            return new Score(
                    cell.startsWith("t") ? Score.Kind.TEAM_ONLY : Score.Kind.BOWLED,
                    Integer.parseInt(cell.replace("t", "")));
        }
        return new Score(Score.Kind.valueOf(cell.toUpperCase(Locale.ROOT)), 0);
    }

    public Season season() {
        return new Season(competition, Map.of());
    }

    /** Every list, with three places. */
    public static Highs.Lists highs(int games, int improvedGames) {
        return new Highs.Lists(List.of(Highs.Kind.values()), 3, games, improvedGames, false, false);
    }
}
