package alley.app.league;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.ImportedScores;
import alley.app.competitions.ImportedScores.ScoreRow;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.cards.Score;
import alley.competition.cards.Scorecard;
import alley.competition.core.Results;
import alley.competition.league.Fixtures;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts a scores file's rows on a league's cards. The roster and the schedule supply what the file omits. */
final class LeagueScoreImporter {
    private final CompetitionDraft draft;
    private final ImportedScores rows;
    private final boolean merge;
    private final Results before;
    private final Map<Integer, List<Card>> planned = new HashMap<>();
    private final Map<Integer, Map<BowlerId, Membership>> rosters = new HashMap<>();
    private final Map<Optional<LocalDate>, Set<TeamId>> teamsOfDate = new HashMap<>();
    private final SortedMap<Integer, Map<TeamId, ImportedCard>> weeks = new TreeMap<>();

    private record ImportedCard(Card card, List<ScoreRow> rows) {}

    LeagueScoreImporter(CompetitionDraft draft, ImportedScores rows, boolean merge) {
        this.draft = draft;
        this.rows = rows;
        this.merge = merge;
        this.before = draft.results();
    }

    void store() {
        rows.each(row -> teamsOfDate
                .computeIfAbsent(Optional.ofNullable(row.date()), date -> new HashSet<>())
                .add(teamOf(row)));
        rows.each(this::add);
        weeks.forEach((week, named) -> draft.set(draft.competition().withCards(week, cards(week, named))));
        for (int week : weeks.keySet()) {
            draft.results().counted(week).stream()
                    .filter(card -> !card.hasScores() && !card.isPending(0))
                    .forEach(card ->
                            draft.note(draft.labels().onCard(card.card(), Message.of("league.forfeits-night"))));
        }
    }

    private TeamId teamOf(ScoreRow row) {
        if (row.team() != null) {
            return draft.team(row.team());
        }
        return rosters.computeIfAbsent(rows.sessionOf(row), before.competition()::rosterIn)
                .getOrDefault(draft.bowler(row.bowler()), Membership.OUTSIDER)
                .team();
    }

    private void add(ScoreRow row) {
        TeamId team = teamOf(row);
        if (!team.isTeam()) {
            if (row.scores().stream().noneMatch(Score::isPresent)) {
                return;
            }
            if (row.bowler().isEmpty() && row.team() == null) {
                throw new Problem(ErrorCode.EMPTY_NAME, "common.empty-name");
            }
            boolean namesNoTeam = row.team() == null || row.team().isEmpty();
            throw namesNoTeam ? new Problem("league.which-team", row.bowler()) : new Problem("league.scores-for-bye");
        }
        int week = merge && rows.goesByDate(row) ? ownWeek(row, team) : rows.sessionOf(row);
        Optional<Card> plan = plan(week, team);
        if (row.opponent() == null && plan.isEmpty()) {
            throw new Problem("league.which-opponent", draft.nameOf(team));
        }
        Card old = plan.orElse(
                Card.fixture(week, Fixtures.date(before.competition(), week).orElse(null), 0, team, TeamId.NONE));
        Card card = old.against(row.opponent() == null ? old.opponent() : draft.team(row.opponent()))
                .on(row.date() != null ? row.date() : old.date())
                .onLane(row.lane() > 0 ? row.lane() : old.lane());
        ImportedCard named = weeks.computeIfAbsent(week, same -> new LinkedHashMap<>())
                .computeIfAbsent(team, same -> new ImportedCard(card, new ArrayList<>()));
        if (!named.card().opponent().equals(card.opponent())) {
            throw new Problem("league.two-opponents", draft.nameOf(team));
        }
        named.rows().add(row);
    }

    /** A make-up match belongs to the week for which it was scheduled, whenever it was bowled. */
    private int ownWeek(ScoreRow row, TeamId team) {
        int usual = rows.sessionOf(row);
        Set<TeamId> thatDay = teamsOfDate.getOrDefault(Optional.ofNullable(row.date()), Set.of());
        Predicate<Card> isMatch = card -> row.opponent() != null
                ? card.opponent().equals(draft.team(row.opponent()))
                : thatDay.size() != 2 || thatDay.contains(card.opponent());
        List<Scorecard> matches = before.competition().cardsBySession().keySet().stream()
                .sorted()
                .flatMap(week -> before.counted(week).stream())
                .filter(card -> card.card().team().equals(team) && isMatch.test(card.card()))
                .toList();
        Stream<Scorecard> onThatDay =
                matches.stream().filter(card -> Objects.equals(card.card().date(), row.date()));
        boolean mostOfTheWeek = 2 * thatDay.size() > planned(usual).size();
        Stream<Scorecard> inUsualWeek =
                matches.stream().filter(card -> mostOfTheWeek && card.card().session() == usual && !card.hasScores());
        Stream<Scorecard> stillToBowl =
                matches.stream().filter(card -> !card.isComplete() && (row.opponent() != null || thatDay.size() == 2));
        Stream<Scorecard> bestFirst = Stream.concat(onThatDay, Stream.concat(inUsualWeek, stillToBowl));
        return bestFirst.findFirst().map(card -> card.card().session()).orElse(usual);
    }

    private List<Card> planned(int week) {
        return planned.computeIfAbsent(week, before::cards);
    }

    private Optional<Card> plan(int week, TeamId team) {
        return planned(week).stream().filter(card -> card.team().equals(team)).findFirst();
    }

    /** Returns a week's new cards. Without merge, a match not in the file keeps only its scores from the lanes. */
    private List<Card> cards(int week, Map<TeamId, ImportedCard> named) {
        Map<TeamId, Card> cards = new LinkedHashMap<>();
        named.forEach((team, each) ->
                cards.put(team, each.card().with(rows.overrulingLanes(each.card(), lines(each)))));
        for (Card card : List.copyOf(cards.values())) {
            if (card.opponent().isTeam() && !cards.containsKey(card.opponent())) {
                cards.put(card.opponent(), unnamedOpponent(card));
            }
        }
        Set<TeamId> inFile = Set.copyOf(cards.keySet());
        for (Card card : merge ? planned(week) : before.competition().cardsOf(week)) {
            // A card whose opponent now meets another team is dropped. If it has scores it stays, and is refused later.
            if (!inFile.contains(card.opponent()) || (merge && hasScores(card))) {
                cards.putIfAbsent(card.team(), merge ? card : card.with(List.of()));
            }
        }
        return List.copyOf(cards.values());
    }

    private boolean hasScores(Card card) {
        return before.counted(card.session()).stream()
                .anyMatch(each -> each.card().id() == card.id() && each.hasScores());
    }

    /** Returns a card's new lines. With merge, blinds and vacancies that the file omits keep their positions. */
    private List<CardLine> lines(ImportedCard named) {
        List<CardLine> lines = new ArrayList<>(rows.lines(named.card(), named.rows(), merge));
        List<CardLine> old = named.card().lines();
        if (merge && lines.isEmpty()) {
            return old;
        }
        for (int row = 0; merge && row < old.size(); row++) {
            CardLine line = old.get(row);
            if (line.typed().stream().anyMatch(Score::isBlind)
                    && lines.stream().noneMatch(each -> each.id() == line.id())) {
                List<Score> marks = new ArrayList<>(line.typed());
                marks.replaceAll(score -> score.isBlind() ? score : Score.NONE);
                lines.add(Math.min(row, lines.size()), line.withTyped(List.copyOf(marks)));
            }
        }
        return lines;
    }

    /** Returns the card of an opponent with no rows: a forfeit, or with merge its scheduled card unchanged. */
    private Card unnamedOpponent(Card card) {
        Optional<Card> scheduled = plan(card.session(), card.opponent())
                .filter(each -> each.opponent().equals(card.team()));
        if (merge && scheduled.isPresent()) {
            return scheduled.get();
        }
        int beside = card.lane() + (card.lane() % 2 == 0 ? -1 : 1);
        int lane = card.lane() == 0 ? 0 : beside;
        Card other = Card.fixture(card.session(), card.date(), lane, card.opponent(), card.team())
                .linked(scheduled.map(Card::link).orElse(null));
        if (card.lines().stream().flatMap(line -> line.typed().stream()).noneMatch(Score::isPresent)) {
            return other;
        }
        int games = draft.competition().cardRules(card.session()).games();
        return other.with(
                List.of(CardLine.beside(List.of(), BowlerId.NOBODY).withTyped(Collections.nCopies(games, Score.NONE))));
    }
}
