package alley.app.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Random ids and keys. */
public final class Keys {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Keys() {}

    static String id() {
        return random(6);
    }

    /** 128 random bits, which no one can guess. */
    public static String secret() {
        return random(16);
    }

    /** Compares in a time that doesn't tell how much of the offer was right. */
    public static boolean same(String offered, String key) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), key.getBytes(UTF_8));
    }

    private static String random(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
