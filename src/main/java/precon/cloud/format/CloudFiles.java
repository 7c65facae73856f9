package precon.cloud.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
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
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;
import precon.disk.AtomicFile;
import precon.disk.Hash;
import precon.work.BadInputException;
import precon.work.Recomputable;

/** The way to and from cloud files. A file's extension names its format. */
public final class CloudFiles {
    /** Larger files are mapped, which spares a copy. */
    private static final int MOST_BYTES_COPIED = 4 << 20;

    private CloudFiles() {}

    /** Hashes the file now, and reads it when its points are first wanted. */
    public static CloudRef open(Path file, String name) {
        formatOf(file);
        String id = hash(file);
        return new CloudRef(id, name, new FileSource(file, id, stamp(file)));
    }

    /** The source of a file that is trusted not to change, such as a project's own copy. */
    public static CloudSource source(Path file) {
        return new FileSource(file, null, "");
    }

    /** A cloud that has no file yet. Its bytes are PCD, which loses nothing. */
    public static CloudRef inMemory(PointCloud cloud, String name) {
        return inMemory(pcd(cloud), "pcd", name);
    }

    /** Like {@link #inMemory}, but the bytes are let go when memory runs short, and then made again. */
    public static CloudRef remakable(PointCloud cloud, Supplier<PointCloud> again, String name) {
        byte[] bytes = pcd(cloud);
        String id = Hash.of(bytes);
        var first = new SoftReference<>(bytes);
        var later = new Recomputable<>(() -> {
            byte[] remade = pcd(again.get());
            if (!Hash.of(remade).equals(id)) {
                throw new BadInputException(name + ": its file has changed since it was opened. Open it again.");
            }
            return remade;
        });
        return new CloudRef(
                id,
                name,
                new MemorySource(() -> Optional.ofNullable(first.get()).orElseGet(later::get), "pcd", name));
    }

    private static byte[] pcd(PointCloud cloud) {
        var out = new ByteArrayOutputStream();
        try {
            PcdWriter.write(CloudFile.of(cloud), out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    /** Takes over the bytes of a file with this extension. */
    public static CloudRef inMemory(byte[] bytes, String extension, String name) {
        return new CloudRef(Hash.of(bytes), name, new MemorySource(() -> bytes, extension, name));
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
            return format.read(content, extension);
        } catch (Damage damage) {
            throw damage.in(name, content);
        }
    }

    static ByteBuffer bytes(Path file) {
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

    private static String stamp(Path file) {
        return file.toFile().length() + " " + file.toFile().lastModified();
    }

    private record FileSource(Path file, @Nullable String id, String stampWhenHashed) implements CloudSource {
        @Override
        public String extension() {
            return CloudFiles.extension(file);
        }

        @Override
        public PointCloud read() {
            requireUnchanged();
            return CloudFiles.read(file).surface();
        }

        @Override
        public void copyTo(OutputStream out) throws IOException {
            requireUnchanged();
            Files.copy(file, out);
        }

        private void requireUnchanged() {
            if (id != null
                    && !stamp(file).equals(stampWhenHashed)
                    && !hash(file).equals(id)) {
                throw new BadInputException(file + ": has changed since it was opened. Open it again.");
            }
        }
    }

    private static final class MemorySource implements CloudSource {
        private final Supplier<byte[]> bytes;
        private final String extension;
        private final String name;

        MemorySource(Supplier<byte[]> bytes, String extension, String name) {
            this.bytes = bytes;
            this.extension = extension;
            this.name = name;
        }

        @Override
        public String extension() {
            return extension;
        }

        @Override
        public PointCloud read() {
            return parse(formatOf(Path.of("cloud." + extension)), extension, ByteBuffer.wrap(bytes.get()), name)
                    .surface();
        }

        @Override
        public void copyTo(OutputStream out) throws IOException {
            out.write(bytes.get());
        }
    }
}
