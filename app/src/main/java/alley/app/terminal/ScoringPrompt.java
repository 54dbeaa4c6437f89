package alley.app.terminal;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import alley.app.games.LineUps;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.app.lanes.Scoreboards;
import alley.app.terminal.Screen.Notice;
import alley.app.terminal.Screen.Tone;
import alley.app.text.ErrorCode;
import alley.app.text.Language;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Callout;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.series.MatchChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs {@code alley play}: asks for the bowlers' names, then for each ball or frame, then offers another game. */
public final class ScoringPrompt {
    private final Screen screen;
    private final Language language;
    private final Lanes lanes;
    private final Scoreboards boards;
    private boolean anyRefused;
    // After a game is over, line-up changes are collected in this unsaved match for the next game.
    private @Nullable Match nextGame;

    public ScoringPrompt(Screen screen, Language language, Lanes lanes, Scoreboards boards) {
        this.boards = boards;
        this.screen = screen;
        this.language = language;
        this.lanes = lanes;
    }

    /** Returns whether any entry was refused. */
    public boolean anyRefused() {
        return anyRefused;
    }

    /** Asks for the bowlers' names. Returns an empty list if the input ends. */
    public List<Player> askLineUp(Rules rules) {
        List<Player> lineUp = new ArrayList<>();
        screen.tell(plain("play.welcome"));
        while (lineUp.size() < Match.MOST_PLAYERS) {
            try {
                String question = lineUp.isEmpty() ? "play.ask-first-name" : "play.ask-name";
                String names = screen.ask(language.text(question, lineUp.size() + 1));
                if (names == null) {
                    return List.of();
                }
                if (names.isBlank() && !lineUp.isEmpty()) {
                    break;
                }
                Stream<Player> more = Arrays.stream(names.split(",", 0)).map(LineUps::player);
                lineUp = Match.start(rules, Stream.concat(lineUp.stream(), more).toList())
                        .players();
            } catch (Refusal | Problem cause) {
                refuse(cause);
            }
        }
        return lineUp;
    }

    /** Reads and applies entries until the scorer quits or the input ends. */
    public void keepScore(Scoreboard start) {
        String lane = language.text("play.on-lane", start.stored().lane());
        String hint = language.text(keyFor(start.match().rules(), "play.hint"));
        Scoreboard board = show(start, new Notice(Tone.PLAIN, lane + "\n" + hint));
        boolean saidDone = false;
        while (true) {
            try {
                String entry = screen.ask(prompt(board.match()));
                Scoreboard next = entry == null ? null : answer(board, Names.tidy(entry));
                if (next == null) {
                    saidDone = entry != null;
                    break;
                }
                board = next;
            } catch (Refusal | Problem cause) {
                // A phone may have changed the match meanwhile, so show the current scoreboard.
                if (cause instanceof Problem problem && problem.code() == ErrorCode.STALE_VERSION) {
                    board = show(boards.of(board.id()), Notice.NONE);
                }
                refuse(cause);
            }
        }
        if (!board.match().isComplete()) {
            screen.tell(plain("play.saved"));
        } else if (saidDone) {
            lanes.assignments().end(board.stored().seriesId());
        }
    }

    private @Nullable Scoreboard answer(Scoreboard board, String entry) {
        Match match = board.match();
        String[] words = entry.split(" ", 2);
        // Five-pin's letter marks take priority over commands with the same abbreviation.
        boolean isShot = match.rules().hasLetterMarks() && words[0].matches("(?i)[HSCALR]");
        PromptCommand command = isShot ? null : PromptCommand.named(words[0]).orElse(null);
        if (command == PromptCommand.QUIT || (command == PromptCommand.NO && match.isComplete())) {
            return null;
        }
        if (command == PromptCommand.HELP || entry.isEmpty()) {
            String help = language.text(keyFor(match.rules(), "play.balls")) + "\n" + language.text("play.orders");
            screen.tell(entry.isEmpty() ? Notice.NONE : new Notice(Tone.PLAIN, help));
            return board;
        }
        if (command == PromptCommand.YES && match.isComplete()) {
            Match planned = nextGame;
            nextGame = null;
            return show(lanes.next(board.id(), last -> (planned == null ? last : planned).lineUp()), Notice.NONE);
        }
        String rest = words.length > 1 ? words[1] : "";
        if (command != null && match.isComplete() && isForNextGame(command)) {
            plan(requireNonNullElseGet(nextGame, () -> Match.start(match.rules(), match.lineUp())), command, rest);
            return board;
        }
        if (command == null) {
            return bowl(board, entry);
        }
        Scoreboard next = change(board, now -> new PromptParser(now).change(command, rest));
        return show(next, plain(command == PromptCommand.UNDO ? "play.undone" : "play.done"));
    }

    private boolean isForNextGame(PromptCommand command) {
        return switch (command) {
            case ADD, REMOVE, SUB -> true;
            case RENAME, HANDICAP, UNDO -> nextGame != null;
            default -> false;
        };
    }

    private void plan(Match planned, PromptCommand command, String words) {
        MatchChange change = new PromptParser(planned).change(command, words);
        if (change instanceof MatchChange.Join join) {
            change = MatchChange.joining(planned, join.latecomer());
        }
        Match changed = change.applyTo(planned);
        nextGame = changed.canUndo() ? changed : null;
        String names = changed.lineUp().stream()
                .flatMap(line -> line.bowlers().stream())
                .map(Bowler::name)
                .collect(joining(", "));
        screen.tell(plain("play.next-line-up", names));
    }

    /** Logs each ball as a separate change, so that undo removes one ball here just as it does on a phone. */
    private Scoreboard bowl(Scoreboard board, String entry) {
        Deque<MatchChange.Roll> rolls = new ArrayDeque<>();
        Set<Callout> callouts = new LinkedHashSet<>();
        Scoreboard next = board;
        MatchChange.Roll roll;
        do {
            next = change(next, now -> {
                // Parse only after the version check, so that an error message describes the current scoreboard.
                if (rolls.isEmpty()) {
                    rolls.addAll(new PromptParser(now).rolls(entry));
                }
                return rolls.element();
            });
            roll = rolls.remove();
            callouts.addAll(next.match().player(roll.player()).game().latestCallouts());
        } while (!rolls.isEmpty());
        return show(next, notice(next.match().player(roll.player()), roll.ball(), callouts));
    }

    private Scoreboard change(Scoreboard seen, Function<Match, MatchChange> change) {
        return lanes.change(seen.id(), new Lanes.WriteGuard(seen.version(), null), change);
    }

    private Scoreboard show(Scoreboard board, Notice notice) {
        screen.show(board.series(), notice);
        return board;
    }

    private Notice notice(Player player, Ball last, Set<Callout> callouts) {
        if (!callouts.isEmpty()) {
            String cheers = callouts.stream()
                    .map(callout -> language.callout(callout) + "!")
                    .collect(joining(" "));
            return new Notice(Tone.CHEER, player.name() + ": " + cheers);
        }
        // Echo a leave, so that a scorer who typed 3-6 for two balls sees at once that it was read as standing pins.
        return last.leave()
                .filter(leave -> !player.game().rules().hasLetterMarks())
                .map(leave -> plain("play.left", player.name(), leave))
                .orElse(Notice.NONE);
    }

    private String prompt(Match match) {
        if (match.isComplete()) {
            return language.text("play.ask-again");
        }
        Player player = match.player(MatchChange.up(match));
        Game game = player.game();
        String name = player.bowler().name();
        if (game.canStrike()) {
            return language.text("play.ask-ball", name, game.frameNumber(), game.ballNumber());
        }
        String key = keyFor(game.rules(), "play.ask-next-ball");
        return language.text(key, name, game.frameNumber(), game.ballNumber(), game.standing());
    }

    /** Returns the key of a message's five-pin variant under five-pin rules, and otherwise the given key. */
    static String keyFor(Rules rules, String key) {
        return rules.hasPinValues() ? key + ".five-pin" : key;
    }

    private Notice plain(String key, Object... facts) {
        return new Notice(Tone.PLAIN, language.text(key, facts));
    }

    private void refuse(RuntimeException cause) {
        anyRefused = true;
        screen.tell(new Notice(Tone.FAULT, language.explain(cause)));
    }
}
