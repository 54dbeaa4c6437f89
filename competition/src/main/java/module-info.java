/** The rules of competing. It exports nothing, and is a module so that Format can be sealed across packages. */
@org.jspecify.annotations.NullMarked
module alley.competition {
    requires static org.jspecify;
    requires alley.bowling;
}
