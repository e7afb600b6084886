package dev.krait.judge.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.UserText;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/** Argon2id hashes in the PHC string format, which carries its own costs, and random secrets. */
public final class Passwords {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 200;
    /** The costs that OWASP recommends. */
    private static final int MEMORY_KIB = 19 * 1024;

    private static final int PASSES = 2;
    private static final Pattern FORMAT =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$([^$]+)\\$([^$]+)");
    /** Without the letters that are easily confused on paper. */
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz";

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int AT_ONCE = Math.min(4, Runtime.getRuntime().availableProcessors());
    private static final Semaphore SLOTS = new Semaphore(AT_ONCE, true);
    /** Hashes reuse their 1 KiB blocks of memory. Otherwise garbage collection would delay every page. */
    private static final Argon2BytesGenerator.BlockPool BLOCKS =
            new Argon2BytesGenerator.FixedBlockPool(AT_ONCE * (MEMORY_KIB + 8));

    private Passwords() {}

    static void requireValidLength(String password) {
        if (password.length() < SHORTEST || password.length() > LONGEST) {
            throw new InputException("A password has " + SHORTEST + " to " + LONGEST + " characters.");
        }
    }

    /** Four groups of four letters, which makes 72 bits. */
    public static String random() {
        StringBuilder password = new StringBuilder();
        for (int i = 0; i < 16; i++) {
            password.append(i > 0 && i % 4 == 0 ? "-" : "").append(LETTERS.charAt(RANDOM.nextInt(LETTERS.length())));
        }
        return password.toString();
    }

    public static String token() {
        return HexFormat.of().formatHex(randomBytes(32));
    }

    static String hash(String password) {
        byte[] salt = randomBytes(16);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + MEMORY_KIB + ",t=" + PASSES + ",p=1$" + base64.encodeToString(salt) + "$"
                + base64.encodeToString(derive(password, salt, MEMORY_KIB, PASSES));
    }

    static boolean matches(String password, String hash) {
        Matcher parts = FORMAT.matcher(hash);
        Base64.Decoder base64 = Base64.getDecoder();
        return parts.matches()
                && MessageDigest.isEqual(
                        base64.decode(parts.group(4)),
                        derive(
                                password,
                                base64.decode(parts.group(3)),
                                Integer.parseInt(parts.group(1)),
                                Integer.parseInt(parts.group(2))));
    }

    private static byte[] derive(String password, byte[] salt, int memory, int passes) {
        byte[] hash = new byte[32];
        SLOTS.acquireUninterruptibly();
        try {
            Argon2BytesGenerator argon = new Argon2BytesGenerator();
            argon.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                    .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                    .withMemoryAsKB(memory)
                    .withIterations(passes)
                    .withParallelism(1)
                    .withSalt(salt)
                    .withBlockPool(BLOCKS)
                    .build());
            argon.generateBytes(UserText.composed(password, LONGEST).getBytes(UTF_8), hash);
            return hash;
        } finally {
            SLOTS.release();
        }
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
