package alley.app.leagues;

import alley.app.leagues.Headed.Heading;
import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.Source;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Member;
import alley.bowling.league.Season;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league's roster as a sheet. */
public final class RosterFile {
    private final List<Member> members;
    private final Set<Heading> headings;

    private RosterFile(List<Member> members, Set<Heading> headings) {
        this.members = members;
        this.headings = headings;
    }

    List<Member> members() {
        return members;
    }

    /** A member after this file, who keeps what it has no column for. */
    Member updated(Member old, Member read) {
        return new Member(
                old.bowler(),
                (headings.contains(Heading.TEAM) ? read : old).team(),
                (headings.contains(Heading.ENTERING) ? read : old).entering(),
                (headings.contains(Heading.HANDICAP) ? read : old).handicap(),
                (headings.contains(Heading.GUEST) ? read : old).guest());
    }

    public static RosterFile read(String file, Source source, Hints hints) {
        Set<Heading> headings = EnumSet.noneOf(Heading.class);
        List<Message> faults = new ArrayList<>();
        Map<String, Member> members = new LinkedHashMap<>();
        Headed.read(file, source, hints, false, faults, row -> {
            Member member = member(
                    row.cell(Heading.BOWLER),
                    row.cell(Heading.TEAM),
                    row.cell(Heading.ENTERING),
                    row.cell(Heading.HANDICAP),
                    isGuest(row.cell(Heading.GUEST)));
            Stream.of(Heading.values()).filter(row::has).forEach(headings::add);
            Member first = members.putIfAbsent(Names.key(member.bowler()), member);
            // Someone who has bowled for two teams may be listed under both.
            if (first != null
                    && member.entering().isPresent()
                    && !member.entering().equals(first.entering())) {
                throw new Problem("league.twice", member.bowler());
            }
        });
        if (!faults.isEmpty() || members.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.no-roster", file) : Problem.all(faults);
        }
        return new RosterFile(List.copyOf(members.values()), headings);
    }

    private static boolean isGuest(String cell) {
        return Names.key(cell).matches("true|yes|y|1|o|guest|게스트|비회원|예");
    }

    /** A member as typed. An average's fraction is dropped. */
    public static Member member(String bowler, String team, String entering, String handicap, boolean guest) {
        String whole = entering.strip().replaceFirst("^([0-9]{2,3})[.,][0-9]+$", "$1");
        return new Member(
                Names.checked(bowler),
                team,
                whole.matches("-?") ? OptionalInt.empty() : OptionalInt.of(number("league.entering", whole, 0)),
                handicap.strip().matches("-?") ? 0 : number("desk.handicap", handicap.strip(), -300),
                guest);
    }

    private static int number(String what, String cell, int least) {
        return Checks.inRange(
                what,
                Cells.number(cell)
                        .orElseThrow(() -> new Problem("sheets.not-a-number", Message.of(what), Cells.shortened(cell))),
                least,
                300);
    }

    public static void write(Season season, OutputStream out) throws IOException {
        boolean club = season.settings().isClub();
        SheetWriter.write(
                SheetWriter.Kind.CSV,
                out,
                club
                        ? List.of("bowler", "entering_average", "handicap", "guest")
                        : List.of("bowler", "team", "entering_average"),
                row -> season.roster().forEach(member -> {
                    Integer entering =
                            member.entering().isPresent() ? member.entering().getAsInt() : null;
                    row.accept(
                            club
                                    ? Arrays.<@Nullable Object>asList(
                                            member.bowler(), entering, member.handicap(), member.guest() ? "yes" : "")
                                    : Arrays.<@Nullable Object>asList(member.bowler(), member.team(), entering));
                }));
    }
}
