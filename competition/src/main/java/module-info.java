/** The rules of competing. The module exports nothing, because it is not a published library. */
@org.jspecify.annotations.NullMarked
module alley.competition {
    requires static org.jspecify;
    requires alley.bowling;
}
