package precon.cloud.format;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import precon.cloud.CloudRef;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;
import precon.disk.AtomicFile;
import precon.disk.Hash;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Recomputable;

/** The way to and from cloud files. A file's extension names its format. */
public final class CloudFiles {
    /** Larger files are mapped, which spares a copy. */
    private static final int MOST_BYTES_COPIED = 4 << 20;

    private CloudFiles() {}

    /** Hashes the file now, and reads it when its points are first wanted. */
    public static CloudRef open(Path file, String name) {
        formatOf(file);
        String stamp = FileSource.stamp(file);
        String id = hash(file);
        return new CloudRef(id, name, new FileSource(file, id, stamp));
    }

    /** The source of a file that is trusted not to change, such as a project's own copy. */
    public static CloudSource source(Path file) {
        return new FileSource(file, null, "");
    }

    /** A cloud that has no file yet. */
    public static CloudRef inMemory(PointCloud cloud, String name) {
        byte[] bytes = MemorySource.bytesOf(cloud);
        return new CloudRef(Hash.of(bytes), name, new MemorySource(() -> bytes, name));
    }

    /** Like {@link #inMemory}, but the bytes are let go when memory runs short, and then made again. */
    public static CloudRef remakable(PointCloud cloud, Supplier<PointCloud> again, String name) {
        byte[] bytes = MemorySource.bytesOf(cloud);
        String id = Hash.of(bytes);
        var first = new SoftReference<>(bytes);
        var later = new Recomputable<>(() -> {
            byte[] remade = MemorySource.bytesOf(again.get());
            if (!Hash.of(remade).equals(id)) {
                throw new BadInputException(name + ": its file has changed since it was opened. Open it again.");
            }
            return remade;
        });
        return new CloudRef(
                id,
                name,
                new MemorySource(() -> Optional.ofNullable(first.get()).orElseGet(later::get), name));
    }

    /** Goes by the extension alone. */
    public static boolean canRead(Path file) {
        return Format.of(extension(file)).isPresent();
    }

    /** In lower case, without their dots. */
    public static List<String> extensions() {
        return Stream.of(Format.values())
                .flatMap(format -> format.extensions().stream())
                .toList();
    }

    public static CloudFile read(Path file) {
        return parse(formatOf(file), extension(file), bytes(file), file.toString());
    }

    public static void write(PointCloud cloud, Path file) {
        write(CloudFile.of(cloud), file);
    }

    /** Keeps whatever the format can hold. */
    public static void write(CloudFile content, Path file) {
        Format format = formatOf(file);
        try {
            AtomicFile.write(file, out -> format.write(content, extension(file), out));
        } catch (Damage refusal) {
            throw refusal.in(file.toString(), ByteBuffer.allocate(0));
        }
    }

    /** The id that a cloud with this file's bytes has. */
    public static String hash(Path file) {
        try {
            requireReadable(file);
            return Hash.of(out -> Files.copy(file, out));
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
    }

    /** In lower case, without the dot; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    /** The file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    static CloudFile parse(Format format, String extension, ByteBuffer bytes, String name) {
        boolean byteOrderMark = bytes.limit() >= 3 && bytes.slice(0, 3).equals(StandardCharsets.UTF_8.encode("\uFEFF"));
        int start = byteOrderMark ? 3 : 0;
        ByteBuffer content = bytes.slice(start, bytes.limit() - start).order(ByteOrder.LITTLE_ENDIAN);
        try {
            if (content.limit() == 0) {
                throw new Damage("the file is empty");
            }
            return Memory.reading(name, () -> format.read(content, extension));
        } catch (Damage damage) {
            throw damage.in(name, content);
        }
    }

    private static ByteBuffer bytes(Path file) {
        try {
            if (requireReadable(file) <= MOST_BYTES_COPIED) {
                return ByteBuffer.wrap(Files.readAllBytes(file));
            }
            try (FileChannel channel = FileChannel.open(file)) {
                return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            }
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
    }

    private static long requireReadable(Path file) throws IOException {
        long size = Files.size(file);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": is a folder or a device, but a file is needed");
        }
        if (size > Limits.MOST_BYTES) {
            throw new BadInputException(file + ": is larger than the limit of 2 GB");
        }
        return size;
    }

    private static Format formatOf(Path file) {
        return Format.of(extension(file))
                .orElseThrow(() -> new BadInputException(
                        file + ": not a cloud format that Precon knows (" + String.join(", ", extensions()) + ")"));
    }
}
