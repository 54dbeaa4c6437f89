package alley.app.leagues;

import alley.app.leagues.Headed.Heading;
import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.SheetWriter;
import alley.app.sheets.Source;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Member;
import alley.bowling.league.Season;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A league's roster as a sheet. */
public final class RosterFile {
    private RosterFile() {}

    public static List<Member> read(String file, Source source, Hints hints) {
        List<Problem> faults = new ArrayList<>();
        Map<String, Member> members = new LinkedHashMap<>();
        Headed.read(file, source, hints, false, faults, row -> {
            Member member = member(
                    row.cell(Heading.BOWLER),
                    row.cell(Heading.TEAM),
                    row.cell(Heading.ENTERING),
                    row.cell(Heading.HANDICAP),
                    isGuest(row.cell(Heading.GUEST)));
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
        return List.copyOf(members.values());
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
                        .orElseThrow(
                                () -> new Problem("sheets.not-a-number", new Problem(what), Cells.shortened(cell))),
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
