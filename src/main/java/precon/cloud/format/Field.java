package precon.cloud.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import precon.cloud.Attribute;
import precon.work.Parallel;

/** A named column of a file, seen where it lies: a row's values start at {@code offset + row * stride}. */
record Field(String name, Attribute.Type type, int count, ByteBuffer data, int offset, int stride) {
    /** A column that is declared, but has no values yet. */
    static Field declared(String name, Attribute.Type type, int count) {
        return new Field(name, type, count, ByteBuffer.allocate(0), 0, 0);
    }

    static long rowBytes(List<Field> fields) {
        return fields.stream().mapToLong(Field::bytes).sum();
    }

    /** The declared columns over rows that follow one another from this byte. */
    static List<Field> interleaved(List<Field> declared, ByteBuffer data, int start, int stride) {
        var fields = new ArrayList<Field>();
        int at = start;
        for (Field field : declared) {
            fields.add(field.over(data, at, stride));
            at += field.bytes();
        }
        return fields;
    }

    int bytes() {
        return type.bytes() * count;
    }

    Field over(ByteBuffer newData, int newOffset, int newStride) {
        return new Field(name, type, count, newData, newOffset, newStride);
    }

    Field allocated(int rows) {
        return over(Limits.allocate((long) rows * bytes()), 0, bytes());
    }

    Field named(String newName) {
        return new Field(newName, type, count, data, offset, stride);
    }

    boolean isDecimal() {
        return type == Attribute.Type.FLOAT32 || type == Attribute.Type.FLOAT64;
    }

    int start(int row) {
        return offset + row * stride;
    }

    double value(int row) {
        return type.read(data, start(row));
    }

    boolean all(int rows, DoublePredicate test) {
        for (int row = 0; row < rows; row++) {
            if (!test.test(value(row))) {
                return false;
            }
        }
        return true;
    }

    /** False if the type cannot hold the value. */
    boolean put(int row, int component, double value) {
        int at = start(row) + component * type.bytes();
        switch (type) {
            case FLOAT64 -> data.putDouble(at, value);
            case FLOAT32 -> data.putFloat(at, (float) value);
            case INT8, UINT8 -> data.put(at, (byte) (long) value);
            case INT16, UINT16 -> data.putShort(at, (short) (long) value);
            case INT32, UINT32 -> data.putInt(at, (int) (long) value);
            case INT64, UINT64 -> data.putLong(at, (long) value);
        }
        return isDecimal() || type.read(data, at) == value;
    }

    /** Copies the kept rows. */
    Attribute toAttribute(KeptRows rows) {
        byte[] values = Limits.array((long) rows.count() * bytes());
        int size = type.bytes();
        int flip = data.order() == ByteOrder.BIG_ENDIAN ? size - 1 : 0;
        int length = bytes();
        Parallel.chunks(rows.count(), KeptRows.CHUNK, (from, to) -> {
            for (int point = from; point < to; point++) {
                int source = start(rows.rowOf(point));
                for (int i = 0; i < length; i++) {
                    values[point * length + i] = data.get(source + (i ^ flip));
                }
            }
        });
        return new Attribute(name, type, count, values);
    }
}
