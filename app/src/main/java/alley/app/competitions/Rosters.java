package alley.app.competitions;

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
import alley.competition.roster.Profile;
import alley.competition.roster.Since;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Changes who is on the roster, and what it says of them from some week on. */
public record Rosters(Editing editing) {
    /** A member as typed. Their team is still a name, and so is not in the membership. */
    public record Typed(String bowler, String team, String division, Membership membership, Profile profile) {
        /** An average's fraction is dropped, and so is a penalty's sign. */
        public static Typed of(Rules rules, String bowler, Function<RosterColumn, String> cells) {
            String whole = cells.apply(RosterColumn.ENTERING).strip().replaceFirst("^([0-9]{2,3})[.,][0-9]+$", "$1");
            Membership membership = new Membership(
                    TeamId.NONE,
                    number("league.entering", whole, 0, rules.perfectScore()),
                    number(
                            "desk.handicap",
                            cells.apply(RosterColumn.HANDICAP),
                            -Player.MOST_HANDICAP,
                            Player.MOST_HANDICAP),
                    Math.abs(number(
                                    "league.penalty",
                                    cells.apply(RosterColumn.PENALTY),
                                    -Player.MOST_HANDICAP,
                                    Player.MOST_HANDICAP)
                            .orElse(0)),
                    Names.key(cells.apply(RosterColumn.GUEST)).matches("true|yes|y|1|o|guest|게스트|비회원|예"),
                    Names.key(cells.apply(RosterColumn.LEFT)).matches("true|yes|y|1|o|left|탈퇴|예"));
            String number = Names.tidy(cells.apply(RosterColumn.NUMBER));
            Profile profile = new Profile(
                    number.matches("-?") ? "" : Names.checked(number), gender(cells.apply(RosterColumn.GENDER)));
            return new Typed(
                    Names.checked(bowler),
                    cells.apply(RosterColumn.TEAM),
                    cells.apply(RosterColumn.DIVISION),
                    membership,
                    profile);
        }

        /** One that is neither is in neither list. */
        private static Profile.Gender gender(String cell) {
            if (Names.key(cell).matches("m|man|men|male|boy|남|남자|남성")) {
                return Profile.Gender.MAN;
            }
            return Names.key(cell).matches("f|w|woman|women|female|girl|여|여자|여성")
                    ? Profile.Gender.WOMAN
                    : Profile.Gender.UNSAID;
        }

        private static OptionalInt number(String what, String cell, int least, int most) {
            if (cell.strip().matches("-?")) {
                return OptionalInt.empty();
            }
            int number = Cells.number(cell.strip())
                    .orElseThrow(() -> new Problem("sheets.not-a-number", Message.of(what), Cells.shortened(cell)));
            return OptionalInt.of(Limits.inRange(what, number, least, most));
        }
    }

    /** What a form shows of a member in a week. One who has yet to join is shown as they will be. */
    public static Membership shown(Member member, int week, Competition competition) {
        return member.memberships()
                .in(week, competition)
                .orElse(member.memberships().entries().get(0).value());
    }

    public Membership membership(Typed row) {
        return membership(row, editing.team(row.team()));
    }

    Membership membership(Typed row, TeamId team) {
        Membership typed = row.membership();
        Membership member = new Membership(
                team, typed.entering(), typed.givenHandicap(), typed.penalty(), typed.guest(), typed.left());
        return editing.kind().worksOutHandicaps() ? member : member.withHandicap(member.handicap());
    }

    /** A member with a change from some moment on. Someone new joins then, as typed. */
    public Member changed(BowlerId bowler, Since from, Membership typed, UnaryOperator<Membership> change) {
        Competition competition = editing.competition();
        return competition
                .member(bowler)
                .map(member -> member.with(member.memberships()
                        .changedFrom(from, competition, shown(member, from.weekIn(competition), competition), change)))
                .orElse(new Member(bowler, Dated.of(from, typed)));
    }

    /** Where all of a team are given one new name, it is the team that is renamed, and it keeps its cards. */
    public void renameTeams(List<Typed> rows, FormEdit form, int week) {
        Competition seen = form.seen();
        Map<BowlerId, String> typed = new HashMap<>();
        rows.forEach(row -> typed.put(editing.bowler(row.bowler()), row.team()));
        Map<TeamId, List<String>> names = new LinkedHashMap<>();
        seen.rosterIn(week).forEach((bowler, member) -> {
            if (member.team().isTeam() && !member.left()) {
                names.computeIfAbsent(member.team(), team -> new ArrayList<>()).add(typed.getOrDefault(bowler, ""));
            }
        });
        List<String> shownNames =
                seen.teams().stream().map(seen::teamName).map(Names::key).toList();
        names.forEach((team, given) -> {
            String name = given.get(0);
            boolean isNew = !editing.hasTeam(name) && !shownNames.contains(Names.key(name));
            if (isNew && given.stream().map(Names::key).distinct().count() == 1) {
                editing.renameTeam(
                        team,
                        form.pick(
                                Message.of("desk.team"),
                                seen.teamName(team),
                                name,
                                editing.competition().teamName(team)));
            }
        });
    }
}
