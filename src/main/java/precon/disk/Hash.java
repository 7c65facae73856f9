package precon.disk;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names content by the first 128 bits of its SHA-256, in hexadecimal. */
public final class Hash {
    private Hash() {}

    public static String of(AtomicFile.Content content) throws IOException {
        return copying(content, OutputStream.nullOutputStream());
    }

    /** The hash of what was written to {@code out}. */
    public static String copying(AtomicFile.Content content, OutputStream out) throws IOException {
        MessageDigest digest = sha256();
        content.writeTo(new DigestOutputStream(out, digest));
        return name(digest.digest());
    }

    public static String of(byte[] bytes) {
        return name(sha256().digest(bytes));
    }

    public static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String name(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, 16);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("Every Java has SHA-256", missing);
        }
    }
}
