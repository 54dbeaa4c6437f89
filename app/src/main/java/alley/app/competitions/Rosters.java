package alley.app.competitions;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.rules.Limits;
import alley.app.sheets.Cells;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Dated;
import alley.competition.roster.Member;
import alley.competition.roster.Membership;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes who is on the roster, and what it says of them from some week on. */
public record Rosters(Editing editing) {
    /**
     * A member as typed.
     *
     * @param guest null to leave that as it is
     */
    public record Typed(
            String bowler,
            String team,
            OptionalInt entering,
            int handicap,
            @Nullable Boolean guest,
            boolean left) {
        /** An average's fraction is dropped. */
        public static Typed of(
                Rules rules,
                String bowler,
                String team,
                String entering,
                String handicap,
                @Nullable Boolean guest,
                boolean left) {
            String whole = entering.strip().replaceFirst("^([0-9]{2,3})[.,][0-9]+$", "$1");
            return new Typed(
                    Names.checked(bowler),
                    team,
                    whole.matches("-?")
                            ? OptionalInt.empty()
                            : OptionalInt.of(number("league.entering", whole, 0, rules.perfectScore())),
                    handicap.strip().matches("-?")
                            ? 0
                            : number("desk.handicap", handicap.strip(), -Player.MOST_HANDICAP, Player.MOST_HANDICAP),
                    guest,
                    left);
        }

        private static int number(String what, String cell, int least, int most) {
            int number = Cells.number(cell)
                    .orElseThrow(() -> new Problem("sheets.not-a-number", Message.of(what), Cells.shortened(cell)));
            return Limits.inRange(what, number, least, most);
        }
    }

    /** What a form shows of a member in a week. One who has yet to join is shown as they will be. */
    public static Membership shown(Member member, int week, Competition competition) {
        return member.memberships()
                .in(week, competition)
                .orElse(member.memberships().entries().get(0).value());
    }

    /**
     * Saves the whole roster from a form. Only what was changed there changes, so nothing that came since is lost.
     *
     * @param seen the competition as the form showed it
     */
    public void save(List<Typed> rows, Competition seen, int seenWeek, int from) {
        Limits.inRange("league.roster", rows.size(), 0, Limits.MOST_MEMBERS);
        renameTeams(rows, seenWeek);
        Map<BowlerId, Member> roster = new LinkedHashMap<>();
        for (Typed row : rows) {
            BowlerId bowler = editing.bowler(row.bowler());
            Optional<Membership> was = seen.member(bowler).map(member -> shown(member, seenWeek, seen));
            Membership typed = membership(row, was.map(Membership::guest).orElse(false));
            Optional<Member> now = editing.competition().member(bowler);
            boolean untouched = now.isPresent() && was.equals(Optional.of(typed));
            Member member = untouched
                    ? now.get()
                    : changed(
                            bowler,
                            from,
                            typed,
                            each -> was.map(old -> each.changedAs(old, typed)).orElse(typed));
            if (roster.put(bowler, member) != null) {
                throw new Problem("league.twice", editing.labels().of(bowler));
            }
        }
        for (Member member : editing.competition().roster()) {
            if (seen.member(member.bowler()).isEmpty()) {
                roster.putIfAbsent(member.bowler(), member);
            } else if (!roster.containsKey(member.bowler())
                    && editing.competition().cards().anyMatch(card -> card.names(member.bowler()))) {
                // Without their entering average or handicap, weeks that are over would change.
                throw new Problem("league.has-bowled", editing.labels().of(member.bowler()));
            }
        }
        editing.set(editing.competition().withRoster(List.copyOf(roster.values())));
    }

    public Membership membership(Typed row, boolean wasGuest) {
        return new Membership(
                editing.team(row.team()),
                row.entering(),
                row.handicap(),
                requireNonNullElse(row.guest(), wasGuest),
                row.left());
    }

    /** A member with a change from a week on. Someone new joins then, as typed. */
    public Member changed(BowlerId bowler, int from, Membership typed, UnaryOperator<Membership> change) {
        Competition competition = editing.competition();
        return new Member(
                bowler,
                competition
                        .member(bowler)
                        .map(member -> member.memberships()
                                .changedFrom(from, competition, shown(member, from, competition), change))
                        .orElse(Dated.of(Since.week(from), typed)));
    }

    /** Where all of a team are given one new name, it is the team that is renamed, and it keeps its cards. */
    public void renameTeams(List<Typed> rows, int week) {
        Map<BowlerId, String> typed = new HashMap<>();
        rows.forEach(row -> typed.put(editing.bowler(row.bowler()), row.team()));
        Map<TeamId, List<String>> names = new LinkedHashMap<>();
        editing.competition().rosterIn(week).forEach((bowler, member) -> {
            if (member.team().isTeam() && !member.left()) {
                names.computeIfAbsent(member.team(), team -> new ArrayList<>()).add(typed.getOrDefault(bowler, ""));
            }
        });
        names.forEach((team, given) -> {
            if (!editing.hasTeam(given.get(0))
                    && given.stream().map(Names::key).distinct().count() == 1) {
                editing.renameTeam(team, given.get(0));
            }
        });
    }
}
