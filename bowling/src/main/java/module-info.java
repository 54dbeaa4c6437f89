/** The rules of bowling: games, matches and the marks they are written in. */
@org.jspecify.annotations.NullMarked
module alley.bowling {
    requires static org.jspecify;

    exports alley.bowling;
    exports alley.bowling.notation;
}
