package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.competitions.words.Labels;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.log.Log;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.roster.TeamId;
import alley.competition.roster.Teams;
import alley.competition.settings.Settings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One action of the host while it is being worked out. */
public final class Editing {
    private final Sql sql;
    private final Competitions all;
    private final Log log;
    private final TypedNames names;
    private final LocalDate today;
    private final Season before;
    private final Map<String, TeamId> teams = new HashMap<>();
    private final List<Message> conflicts = new ArrayList<>();
    private final Labels labels;
    private final List<Message> notes = new ArrayList<>();
    private final Map<Integer, Standings> standings = new HashMap<>();
    private Season season;

    Editing(Sql sql, Log log, Season season, Competitions all, TypedNames names) {
        this.sql = sql;
        this.log = log;
        this.before = season;
        this.season = season;
        this.all = all;
        this.names = names;
        this.today = all.today();
        this.labels = new Labels(season.competition(), all.catalog(), names::nameOf);
        competition().teams().forEach(team -> teams.put(Names.key(competition().teamName(team)), team));
    }

    Sql sql() {
        return sql;
    }

    TypedNames names() {
        return names;
    }

    Season before() {
        return before;
    }

    public Kind kind() {
        return all.kindOf(competition());
    }

    public LocalDate today() {
        return today;
    }

    public Season season() {
        return season;
    }

    public Competition competition() {
        return season.competition();
    }

    /**
     * A form that was shown after the change with this number.
     *
     * @param overwrites whether the host has seen its conflicts, and wants the typed values
     */
    public FormEdit form(int seen, boolean overwrites) {

        return new FormEdit(log.asItWasAfter(seen), overwrites ? conflict -> {} : conflicts::add);
    }

    /** A form that shows the competition as it is now. */
    public FormEdit form() {
        return new FormEdit(competition(), conflicts::add);
    }

    List<Message> conflicts() {
        return conflicts;
    }

    Map<Integer, Card> everStarted(int week) {
        return log.everStarted(week);
    }

    public Labels labels() {
        return labels.in(competition());
    }

    public void set(Competition changed) {
        season = season.with(changed);
    }

    /** Applies a change to the rules of one session and of every later session. */
    public void changeRules(int from, UnaryOperator<Settings> change) {
        set(all.catalog().changed(competition(), from, change));
    }

    public void put(Card card) {
        set(competition().with(card));
    }

    /** The standings before a week, as they were when this action began. */
    Standings standingsBefore(int week) {
        return standings.computeIfAbsent(week - 1, before::standings);
    }

    /** Something to tell the host beside what changes. */
    public void note(Message note) {
        notes.add(note);
    }

    List<Message> notes() {
        return notes;
    }

    /** One card of a week. If the week was only planned, as a position round is, it is stored first. */
    public Card card(int week, int id) {
        set(competition().withWeek(week, season.cards(week)));
        return competition().card(week, id).orElseThrow(() -> new Problem(ErrorCode.STALE, "league.stale"));
    }

    /** This, if the competition is of the kind that an action is for. */
    public Editing ofKind(String name) {
        if (!kind().name().equals(name)) {
            throw new Problem("league.other-kind");
        }
        return this;
    }

    /** A competition has one format all season, which it can change only while it has no weeks. */
    public void refuseIfOtherKind() {
        String kind = (before.competition().lastWeek() > 0 ? before.competition() : competition())
                .format()
                .kind();
        if (competition().formats().entries().stream()
                .anyMatch(entry -> !entry.value().kind().equals(kind))) {
            throw new Problem("league.other-kind");
        }
    }

    /** Refuses to drop cards that have scores, or are on the lanes. */
    public void refuseIfBowled(List<Card> cards) {
        for (Card card : cards) {
            if (card.isStarted()
                    || season.counted(card.week()).stream()
                            .anyMatch(each -> each.card().id() == card.id() && each.hasScores())) {
                throw new Problem(labels().onCard(card, Message.of("league.has-scores")));
            }
        }
    }

    /** The bowler with this name, who is added if there is none. A blank is nobody. */
    public BowlerId bowler(String typed) {
        return names.bowler(typed);
    }

    /** The bowler with this name, who must be on the roster. */
    public BowlerId member(String typed) {
        BowlerId bowler = bowler(Names.checked(typed));
        if (competition().member(bowler).isEmpty()) {
            throw new Problem(ErrorCode.NOT_ON_ROSTER, "league.not-on-roster", labels.of(bowler));
        }
        return bowler;
    }

    /** Whether someone was not on the roster when this action began. */
    public boolean isNew(BowlerId bowler) {
        return before.competition().member(bowler).isEmpty();
    }

    /** Puts someone on the roster as a substitute or a guest, unless they are on it. */
    public void admit(BowlerId bowler, int week) {
        if (competition().member(bowler).isEmpty()) {
            Limits.inRange("league.roster", competition().roster().size() + 1, 0, Limits.MOST_MEMBERS);
            set(competition()
                    .with(Member.outsider(bowler, competition().format().holdsFrom(week))));
        }
    }

    public static boolean isBye(String team) {
        return Names.key(team).matches("|-|bye( team)?|부전승");
    }

    public boolean hasTeam(String typed) {
        return isBye(typed) || teams.containsKey(Names.key(typed));
    }

    /** The team with this name, which is added if there is none. A bye is no team. */
    public TeamId team(String typed) {
        if (!hasTeam(typed)) {
            Limits.inRange("league.teams", teams.size() + 1, 0, Limits.MOST_TEAMS);
            int highest = competition().teamList().names().keySet().stream()
                    .mapToInt(TeamId::value)
                    .max()
                    .orElse(0);
            renameTeam(new TeamId(highest + 1), typed);
        }
        return teams.getOrDefault(Names.key(typed), TeamId.NONE);
    }

    /** Adds a team under a number, if both are new. */
    public void numberTeam(String typed, int number) {
        if (number > 0
                && !hasTeam(typed)
                && competition().teamName(new TeamId(number)).isEmpty()) {
            Limits.inRange("league.teams", teams.size() + 1, 0, Limits.MOST_TEAMS);
            renameTeam(new TeamId(number), typed);
        }
    }

    /** An empty division is none. One that is typed in another case is the same. */
    public void putInDivision(TeamId team, String typed) {
        String division = Names.tidy(typed).isEmpty() ? "" : Names.checked(typed);
        Teams all = competition().teamList();
        String known = competition().teams().stream()
                .filter(other -> !other.equals(team))
                .map(competition()::division)
                .filter(other -> Names.key(other).equals(Names.key(division)))
                .findFirst()
                .orElse(division);
        set(competition().with(all.inDivision(team, known)));
    }

    public void renameTeam(TeamId team, String typed) {
        String name = Names.checked(typed);
        if (isBye(name) || !teams.getOrDefault(Names.key(name), team).equals(team)) {
            throw new Problem("league.taken", name);
        }
        teams.values().remove(team);
        teams.put(Names.key(name), team);
        set(competition().withTeam(team, name));
    }
}
