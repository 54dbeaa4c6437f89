package alley.wings;

/** A stateless source of random numbers. Each number depends only on the random seed, the tick and an index. */
final class SeededRandom {
    private SeededRandom() {}

    /** Returns a non-negative number, mixed with MurmurHash3's finaliser. */
    static int roll(int seed, int tick, int turn) {
        int mixed = seed * 0x9E3779B1 + tick * 0x7FEB352D + turn * 0x846CA68B;
        mixed = (mixed ^ (mixed >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return (mixed ^ (mixed >>> 16)) >>> 1;
    }
}
