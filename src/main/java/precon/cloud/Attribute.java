package precon.cloud;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A further column of a cloud, such as intensity or label, kept in the type that its file had. */
public final class Attribute {
    /** How one value is stored. */
    public enum Type {
        INT8(1),
        UINT8(1),
        INT16(2),
        UINT16(2),
        INT32(4),
        UINT32(4),
        INT64(8),
        UINT64(8),
        FLOAT32(4),
        FLOAT64(8);

        private final int bytes;

        Type(int bytes) {
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }

        public double read(ByteBuffer buffer, int at) {
            return switch (this) {
                case INT8 -> buffer.get(at);
                case UINT8 -> buffer.get(at) & 0xFF;
                case INT16 -> buffer.getShort(at);
                case UINT16 -> buffer.getShort(at) & 0xFFFF;
                case INT32 -> buffer.getInt(at);
                case UINT32 -> buffer.getInt(at) & 0xFFFFFFFFL;
                case INT64 -> (double) buffer.getLong(at);
                case UINT64 -> (double) (buffer.getLong(at) >>> 1) * 2 + (buffer.getLong(at) & 1);
                case FLOAT32 -> buffer.getFloat(at);
                case FLOAT64 -> buffer.getDouble(at);
            };
        }
    }

    private final String name;
    private final Type type;
    private final int valuesPerPoint;
    private final ByteBuffer values;

    /** Takes over the array: little-endian values, point after point. */
    public Attribute(String name, Type type, int valuesPerPoint, byte[] values) {
        this.name = name;
        this.type = type;
        this.valuesPerPoint = valuesPerPoint;
        this.values = ByteBuffer.wrap(values).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static Attribute ofInts(String name, int[] values) {
        var bytes = new byte[values.length * Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
        return new Attribute(name, Type.INT32, 1, bytes);
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public int valuesPerPoint() {
        return valuesPerPoint;
    }

    public int bytesPerPoint() {
        return type.bytes() * valuesPerPoint;
    }

    public double value(int point, int component) {
        return type.read(values, point * bytesPerPoint() + component * type.bytes());
    }

    /** Appends a point's values, little-endian. */
    public void putBytes(int point, ByteBuffer out) {
        out.put(out.position(), values, point * bytesPerPoint(), bytesPerPoint());
        out.position(out.position() + bytesPerPoint());
    }

    Attribute subset(PointSet points) {
        var bytes = new byte[points.size() * bytesPerPoint()];
        ByteBuffer out = ByteBuffer.wrap(bytes);
        points.stream().forEach(point -> putBytes(point, out));
        return new Attribute(name, type, valuesPerPoint, bytes);
    }
}
