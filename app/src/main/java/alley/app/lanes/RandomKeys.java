package alley.app.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Generates random ids and secret keys, and compares keys safely. */
public final class RandomKeys {
    private static final SecureRandom RANDOM = new SecureRandom();

    private RandomKeys() {}

    static String id() {
        return random(6);
    }

    /** Returns 128 random bits in hexadecimal. */
    public static String secret() {
        return random(16);
    }

    /** Compares in constant time, so that the timing does not reveal how much of the offered key is right. */
    public static boolean same(String offered, String key) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), key.getBytes(UTF_8));
    }

    private static String random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
