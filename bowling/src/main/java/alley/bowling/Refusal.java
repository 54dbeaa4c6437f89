package alley.bowling;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Thrown when the rules forbid an action. A program can translate the message from the code and the facts. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reason for a refusal. Each message template names its facts. Later releases may add codes. */
    public enum Code {
        TOO_MANY_PINS("{pins} pins with {standing} standing"),
        NEGATIVE_PINS("a ball cannot fell {pins} pins"),
        GAME_OVER("the game is over"),
        NO_SUCH_PIN("there is no pin {pin}"),
        PIN_ALREADY_DOWN("only {standing} were standing, so {leave} cannot be left"),
        LEAVE_TOO_BIG("{leave} cannot be left with {standing} standing"),
        LEAVE_DISAGREES("{pins} pins do not leave {leave}"),
        NOT_A_SPLIT("this ball cannot leave a split"),
        NOT_A_STRIKE("only a rack's first ball can be a strike; {meant} may be meant"),
        NOT_A_SPARE("only a rack's second ball can be a spare"),
        FRAME_NOT_BOWLED("this frame has not been bowled"),
        FRAME_UNFINISHED("this frame needs another ball"),
        FRAME_TOO_LONG("this frame has a ball too many"),
        UNKNOWN_RULES("no rule set is called {name}; there are {known}"),
        UNKNOWN_MARK("{mark} is not a mark"),
        NO_BALLS("there are no balls here"),
        AMBIGUOUS("this can be read as {first} or as {second}"),
        WRONG_TOTAL("the total is given as {stated}, but the balls make {total}"),
        IMPOSSIBLE_TOTAL("a game cannot total {stated}"),
        LINE_UP_SIZE("a match takes 1 to {most} bowlers"),
        TOO_MANY_LINES("a match can have had {most} lines at most"),
        BAKER_SIZE("a Baker line takes 2 to {most} bowlers"),
        HANDICAP_RANGE("a handicap is from -{most} to {most}"),
        ALREADY_BOWLING("{name} is already in this match"),
        NO_SUCH_PLAYER("there is no such bowler in this match"),
        HAS_LEFT("{name} has left the match"),
        LAST_PLAYER("{name} is the only one still to bowl"),
        NOTHING_TO_UNDO("there is nothing to undo"),
        NOTHING_TO_REDO("there is nothing to redo"),
        LINE_UP_SETTLED("this game is over, so its line-up stays"),
        BAKER_HANDICAP("{name} shares one line, which has one handicap"),
        RULES_CHANGE_FRAMES("the frames of {name} would have gone otherwise under those rules"),
        NO_SUCH_VALUE("no standing pins are worth {pins}"),
        FIRST_BALL_ONLY("only a rack's first ball can be {mark}");

        private final String template;

        Code(String template) {
            this.template = template;
        }

        /** Returns the code's name in JSON, such as {@code too-many-pins}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Code code;
    private final TreeMap<String, String> facts;

    private Refusal(Code code, Map<String, String> facts) {
        this.code = code;
        this.facts = new TreeMap<>(facts);
    }

    /** Returns a refusal with no facts yet. */
    public static Refusal of(Code code) {
        return new Refusal(code, Map.of());
    }

    /** Returns a copy of this refusal with one more fact. */
    public Refusal with(String fact, Object value) {
        Map<String, String> more = new TreeMap<>(facts);
        more.put(fact, value.toString());
        return new Refusal(code, more);
    }

    public Code code() {
        return code;
    }

    /** Returns the values for the message, by name. They include {@code frame} when the error is in one frame. */
    public Map<String, String> facts() {
        return Collections.unmodifiableMap(facts);
    }

    @Override
    public String getMessage() {
        String message = (facts.containsKey("frame") ? "Frame {frame}: " : "") + code.template;
        for (Map.Entry<String, String> fact : facts.entrySet()) {
            message = message.replace("{" + fact.getKey() + "}", fact.getValue());
        }
        return message;
    }
}
