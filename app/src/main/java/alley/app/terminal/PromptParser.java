package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.games.LineUps;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.MatchChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses what was typed at the prompt into a change to the match. */
final class PromptParser {
    private static final Pattern FRAME_AND_MARKS = Pattern.compile("([0-9]{1,2})\\s+(\\S.*)");

    private final Match match;

    /** A bowler whose name starts the typed text, with the name's length and the text after the name. */
    private record TypedBowler(int player, int seat, int length, String rest) {}

    PromptParser(Match match) {
        this.match = match;
    }

    /** Parses one ball, or several balls of one frame, for the player who is up. */
    List<MatchChange.Roll> rolls(String entry) {
        int up = MatchChange.up(match);
        return TypedBalls.read(match.player(up).game(), entry).stream()
                .map(ball -> new MatchChange.Roll(up, ball))
                .toList();
    }

    MatchChange change(PromptCommand command, String words) {
        return switch (command) {
            case UNDO -> new MatchChange.Undo();
            case REDO -> new MatchChange.Redo();
            case CORRECT -> correction(words);
            case SKIP -> new MatchChange.Skip(words.isEmpty() ? MatchChange.up(match) : playerNamed(words));
            case ADD -> new MatchChange.Join(LineUps.player(words));
            case REMOVE -> new MatchChange.Leave(playerNamed(words));
            case SUB -> {
                TypedBowler out = nameAndArgument(words);
                yield new MatchChange.Substitute(out.player(), out.seat(), Bowler.named(Names.checked(out.rest())));
            }
            case RENAME -> {
                TypedBowler wrong = nameAndArgument(words);
                yield new MatchChange.Rename(wrong.player(), wrong.seat(), Bowler.named(Names.checked(wrong.rest())));
            }
            case HANDICAP -> {
                TypedBowler who = nameAndArgument(words);
                if (!who.rest().matches("[-+]?[0-9]{1,4}")) {
                    throw new Problem("play.how-to-change");
                }
                yield new MatchChange.Handicap(who.player(), Integer.parseInt(who.rest()));
            }
            case HELP, QUIT, YES, NO -> throw TypedBalls.notABall(match.rules());
        };
    }

    private MatchChange correction(String words) {
        TypedBowler who = named(words)
                .filter(named -> FRAME_AND_MARKS.matcher(named.rest()).matches())
                .orElse(null);
        Matcher rest = FRAME_AND_MARKS.matcher(who == null ? words : who.rest());
        // The name may be left out if there is only one player.
        if (!rest.matches() || (who == null && match.players().size() != 1)) {
            throw new Problem("play.how-to-correct", match.player(0).name());
        }
        int player = who == null ? 0 : who.player();
        return MatchChange.Correct.of(match, player, Integer.parseInt(rest.group(1)), rest.group(2));
    }

    private int playerNamed(String words) {
        Optional<TypedBowler> who = named(words).filter(named -> named.rest().isEmpty());
        return who.orElseThrow(this::whoIsThat).player();
    }

    private TypedBowler nameAndArgument(String words) {
        TypedBowler named = named(words).orElseThrow(this::whoIsThat);
        if (named.rest().isEmpty()) {
            throw new Problem("play.how-to-change");
        }
        return named;
    }

    private Problem whoIsThat() {
        return new Problem("play.who", match.lineUp().stream().map(Player::name).collect(joining(", ")));
    }

    /** Finds the longest player name at the start of the text, because a name may contain spaces. */
    private Optional<TypedBowler> named(String words) {
        List<TypedBowler> found = new ArrayList<>();
        // Search from the last line up, so that a bowler who left and came back is found on the new line.
        for (int player = match.players().size() - 1; player >= 0; player--) {
            Player line = match.player(player);
            for (int seat = 0; seat < line.bowlers().size(); seat++) {
                String bowler = line.bowlers().get(seat).name();
                boolean isBowling = line.bowler().name().equals(bowler);
                for (String name : isBowling ? List.of(bowler, line.name()) : List.of(bowler)) {
                    if ((words + " ").regionMatches(true, 0, name + " ", 0, name.length() + 1)) {
                        String rest = words.substring(name.length()).strip();
                        found.add(new TypedBowler(player, seat, name.length(), rest));
                    }
                }
            }
        }
        return found.stream().max(Comparator.comparingInt(TypedBowler::length));
    }
}
