/** The rules of bowling: games, matches and the notation in which scores are written. */
@org.jspecify.annotations.NullMarked
module alley.bowling {
    requires static org.jspecify;

    exports alley.bowling;
    exports alley.bowling.notation;
}
