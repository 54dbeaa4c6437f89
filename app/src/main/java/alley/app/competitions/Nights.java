package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.lanes.Holds;
import alley.app.lanes.LaneNames;
import alley.app.lanes.Lanes;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Refusal;
import alley.competition.CardRules;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.Sitting;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.Scorecard;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Puts a week's matches on the lanes, moves them, and takes them off. */
public record Nights(Lanes lanes, Holds.Taking taking) {
    /** A card with its opponent's, if it has one, in the order of their lanes. */
    public static List<Card> matchOf(Competition competition, Card card) {
        return competition.week(card.week()).stream()
                .filter(each -> each.id() == card.id()
                        || (card.opponent().isTeam() && each.team().equals(card.opponent())))
                .toList();
    }

    static int laneOf(List<Card> match) {
        return match.stream()
                .mapToInt(Card::lane)
                .filter(lane -> lane > 0)
                .min()
                .orElse(0);
    }

    /** The cards that are to be started tonight: those dated today, or else those of the week's own date. */
    public static List<Card> due(Season planned, int week, LocalDate today) {
        Competition competition = planned.competition();
        List<Card> waiting = planned.counted(week).stream()
                .filter(Scorecard::canStart)
                .map(Scorecard::card)
                .toList();
        boolean isToday = competition.week(week).stream().anyMatch(card -> today.equals(card.date()));
        Optional<LocalDate> tonight = isToday ? Optional.of(today) : competition.date(week);
        Predicate<Card> postponed =
                card -> waiting.contains(card) && card.date() != null && !tonight.equals(Optional.of(card.date()));
        return waiting.stream()
                .filter(card -> matchOf(competition, card).stream().noneMatch(postponed))
                .toList();
    }

    /** Starts every match that is due. One that has another date waits for it. */
    public void startAll(Editing editing, int week) {
        editing.set(editing.competition().withWeek(week, editing.season().cards(week)));
        boolean started = false;
        List<Card> due = due(editing.season(), week, editing.today());
        askForLanes(editing, due, "");
        for (Card card : due) {
            started |= tryToStart(editing, week, card.id());
        }
        if (!started) {
            throw new Problem("league.nothing-to-start");
        }
    }

    /** Frees the lanes that the series of these weeks still hold. */
    public void free(Editing editing, Set<Integer> weeks) {
        editing.competition()
                .cards()
                .filter(card -> weeks.contains(card.week()))
                .flatMap(card -> card.series().stream())
                .forEach(series -> lanes.holds().end(editing.sql(), series));
    }

    /** Starts one card's match, whatever its date. */
    public void start(Editing editing, int week, int id) {
        askForLanes(editing, List.of(editing.card(week, id)), "");
        if (!tryToStart(editing, week, id)) {
            throw new Problem("league.nothing-to-start");
        }
    }

    /** Starts afresh each lane whose bowlers this change has replaced, unless a game there already counts. */
    public void restartReseated(Editing editing, int week) {
        for (Scorecard was : editing.before().counted(week)) {
            Card card = was.card();
            boolean isReseated = editing.competition()
                    .card(week, card.id())
                    .filter(now -> !now.lines().equals(card.lines()))
                    .isPresent();
            if (isReseated && card.isStarted() && !was.hasScores()) {
                lanes.holds().end(editing.sql(), card.series().orElseThrow());
                unstart(editing, week, card.id());
                start(editing, week, card.id());
            }
        }
    }

    /** Asks once, for all the lanes of these cards' matches. */
    private Set<String> askForLanes(Editing editing, List<Card> cards, String ownSeries) {
        Set<String> wanted = lanesOf(editing, cards);
        lanes.holds().refuseIfHeld(editing.sql(), wanted, ownSeries, taking);
        return wanted;
    }

    private static Set<String> lanesOf(Editing editing, List<Card> cards) {
        Set<String> wanted = new LinkedHashSet<>();
        for (Card card : cards) {
            String lane = String.valueOf(laneOf(matchOf(editing.competition(), card)));
            wanted.add(lane);
            if (editing.competition().cardRules(card.week()).meetsOnPairs()) {
                LaneNames.evenLaneOf(lane).ifPresent(wanted::add);
            }
        }
        return wanted;
    }

    /** A team that has pre-bowled stays off the lanes. */
    private boolean tryToStart(Editing editing, int week, int id) {
        Card asked = editing.card(week, id);
        List<Card> match = matchOf(editing.competition(), asked);
        CardRules cardRules = editing.competition().cardRules(week);
        List<Card> bowling = editing.season().counted(week).stream()
                .filter(card -> card.canStart() && match.contains(card.card()))
                .map(card -> cardRules.withLineUp(editing.competition(), card.card()))
                .filter(card -> !cardRules.starters(card).isEmpty())
                .toList();
        if (bowling.isEmpty()) {
            return false;
        }
        int lane = laneOf(match);
        lanes.holds().vacate(editing.sql(), lanesOf(editing, List.of(asked)), "");
        String anyFree = cardRules.meetsOnPairs() ? lanes.holds().freePair(editing.sql()) : "";
        String series = lanes.start(
                        editing.sql(),
                        lineUp(editing, bowling, cardRules),
                        lane == 0 ? anyFree : String.valueOf(lane),
                        null)
                .seriesId();
        bowling.forEach(card -> editing.put(card.on(editing.today())
                .linked(new Card.Link(series, editing.competition().teamName(card.team())))));
        return true;
    }

    /** The handicaps are logged too, so that the match keeps them if it is ever on its own. */
    private static Match lineUp(Editing editing, List<Card> cards, CardRules cardRules) {
        Standings before = editing.standingsBefore(cards.get(0).week());
        List<Player> players = new ArrayList<>();
        for (Card card : cards) {
            for (BowlerId bowler : cardRules.starters(card)) {
                int handicap = Math.max(
                        -Player.MOST_HANDICAP,
                        Math.min(
                                Player.MOST_HANDICAP,
                                before.starter(bowler, List.of()).handicap()));
                Player player = Player.of(
                                Bowler.of(bowler.value(), editing.labels().of(bowler)))
                        .withHandicap(handicap);
                String team = card.team().isTeam()
                        ? editing.competition().teamName(card.team())
                        : teamOnLane(editing, card, bowler);
                players.add(team.isEmpty() ? player : player.inTeam(team));
            }
        }
        try {
            return Match.start(editing.competition().format(cards.get(0).week()).ruleSet(), players);
        } catch (Refusal refusal) {
            throw new Problem(editing.labels().onCard(cards.get(0), Message.plain(refusal)));
        }
    }

    /** A team of one week is shown on the board where it shares its lane with another. */
    private static String teamOnLane(Editing editing, Card card, BowlerId bowler) {
        Sitting sitting = editing.competition().sitting(card.week());
        List<String> teams = card.lines().stream()
                .map(line -> sitting.teamOf(line.bowler()))
                .distinct()
                .toList();
        boolean shown = teams.size() > 1
                && teams.size() < card.lines().size()
                && teams.stream().allMatch(team -> !team.isEmpty() && team.length() <= Names.LONGEST);
        return shown ? sitting.teamOf(bowler) : "";
    }

    /** Unlinks a match from its series. The balls stay where they are. */
    public static void unstart(Editing editing, int week, int id) {
        Optional<String> series = editing.card(week, id).series();
        for (Card card : editing.competition().week(week)) {
            if (card.isStarted() && card.series().equals(series)) {
                if (card.hasRecordedScores()) {
                    throw new Problem(editing.labels().onCard(card, Message.of("league.recorded-stays")));
                }
                editing.put(card.linked(null));
            }
        }
    }

    /** The link that a card had before it was un-started, or its start undone, if it is still the same match. */
    public static Optional<Card.Link> formerLink(Card card, Map<Integer, Card> everStarted) {
        return Optional.ofNullable(everStarted.get(card.id()))
                .filter(former -> !card.isStarted() && former.opponent().equals(card.opponent()))
                .map(Card::link);
    }

    /** Links a match to its earlier series again, so that what was bowled there counts. */
    public static void resume(Editing editing, int week, int id) {
        Map<Integer, Card> everStarted = editing.everStarted(week);
        Card asked = editing.card(week, id);
        String series = formerLink(asked, everStarted)
                .orElseThrow(() -> new Problem(ErrorCode.STALE, "league.stale"))
                .series();
        for (Card card : matchOf(editing.competition(), asked)) {
            formerLink(card, everStarted)
                    .filter(link -> link.series().equals(series))
                    .ifPresent(link -> editing.put(editing.competition()
                            .cardRules(week)
                            .withLineUp(editing.competition(), card)
                            .linked(link)));
        }
    }

    /** Moves a match, started or not, to the lane or the pair that begins with this one. */
    public void move(Editing editing, int week, int id, int lane) {
        Card asked = editing.card(week, id);
        List<Card> match = matchOf(editing.competition(), asked);
        if (Limits.inRange("desk.lane", lane, 1, Limits.MOST_LANES - 1) % 2 == 0 && match.size() > 1) {
            throw new Problem("league.odd-lane");
        }
        for (int side = 0; side < match.size(); side++) {
            int wanted = lane + side;
            if (editing.competition().week(week).stream()
                    .anyMatch(other ->
                            other.lane() == wanted && match.stream().noneMatch(own -> own.id() == other.id()))) {
                throw new Problem("league.lane-taken", wanted);
            }
            editing.put(match.get(side).onLane(wanted));
        }
        asked.series()
                .ifPresent(series ->
                        lanes.holds().vacate(editing.sql(), askForLanes(editing, List.of(asked), series), series));
    }
}
