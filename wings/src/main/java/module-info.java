/** The rules and engine of Wings Quest. */
@org.jspecify.annotations.NullMarked
module alley.wings {
    requires static org.jspecify;

    exports alley.wings;
}
