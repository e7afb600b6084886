package dev.krait.judge.core.files;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.slf4j.LoggerFactory;

/**
 * Bytes that are either held or left in a file until they are needed. A file that cannot be read is a {@link
 * JudgeException}.
 */
public sealed interface Content {

    /** How many bytes are read from a file at once. */
    int PIECE = 1 << 16;

    /** The most that {@link #take} holds in the heap. */
    long LARGEST_HELD = 8 * Quantities.MIB;

    static Content empty() {
        return new Held(new byte[0]);
    }

    long size();

    /** At most {@code length} bytes from a position. Callers must not change the array. */
    byte[] read(long from, int length);

    /** All of it, in the heap. Callers must not change the array. */
    default byte[] bytes() {
        return read(0, Math.toIntExact(size()));
    }

    InputStream open() throws IOException;

    /** Shows the bytes a piece at a time, each with its length. */
    default void scan(ObjIntConsumer<byte[]> reader) {
        for (long from = 0, size = size(); from < size; from += PIECE) {
            byte[] piece = read(from, PIECE);
            reader.accept(piece, piece.length);
        }
    }

    default void writeTo(OutputStream output) throws IOException {
        try (InputStream input = open()) {
            input.transferTo(output);
        }
    }

    /** Frees the space of a {@link Temporary} now, and not when it is collected. Any other stays as it is. */
    default void discard() {}

    /** Reads that many bytes from a stream: a few into the heap, and many into a {@link Temporary}. */
    static Content take(DataInputStream input, long size) throws IOException {
        if (size <= LARGEST_HELD) {
            byte[] bytes = new byte[(int) size];
            input.readFully(bytes);
            return new Held(bytes);
        }
        Temporary content = Temporary.create(size);
        byte[] piece = new byte[PIECE];
        for (long left = size; left > 0; left -= PIECE) {
            int length = (int) Math.min(left, PIECE);
            input.readFully(piece, 0, length);
            content.append(ByteBuffer.wrap(piece, 0, length));
        }
        return content;
    }

    private static byte[] readFrom(FileChannel file, long from, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(length, file.size() - from)));
        // A channel copies through a native buffer as large as the read, and keeps that buffer.
        while (buffer.position() < buffer.capacity()) {
            buffer.limit((int) Math.min(buffer.capacity(), (long) buffer.position() + PIECE));
            if (file.read(buffer, from + buffer.position()) < 0) {
                throw new EOFException("it became shorter while it was read");
            }
        }
        return buffer.array();
    }

    record Held(@Override byte[] bytes) implements Content {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public byte[] read(long from, int length) {
            return from == 0 && length >= bytes.length
                    ? bytes
                    : Arrays.copyOfRange(bytes, (int) from, (int) Math.min(bytes.length, from + length));
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }
    }

    record Stored(Path file) implements Content {
        @Override
        public long size() {
            try {
                return Files.size(file);
            } catch (IOException e) {
                throw new JudgeException("cannot read " + file, e);
            }
        }

        @Override
        public byte[] read(long from, int length) {
            try (FileChannel channel = FileChannel.open(file)) {
                return readFrom(channel, from, length);
            } catch (IOException e) {
                throw new JudgeException("cannot read " + file, e);
            }
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    /** In an open file that has no name, so not even a crash leaves it behind. */
    record Temporary(FileChannel file, @Override long size) implements Content {
        private static Temporary create(long size) {
            try {
                Path file = Files.createTempFile(Scratch.systemFolder(), "krait-", "");
                return new Temporary(
                        FileChannel.open(
                                file,
                                StandardOpenOption.READ,
                                StandardOpenOption.WRITE,
                                StandardOpenOption.DELETE_ON_CLOSE),
                        size);
            } catch (IOException e) {
                throw Scratch.unwritable(e);
            }
        }

        private void append(ByteBuffer piece) {
            try {
                while (piece.hasRemaining()) {
                    file.write(piece);
                }
            } catch (IOException e) {
                discard();
                throw Scratch.unwritable(e);
            }
        }

        @Override
        public byte[] read(long from, int length) {
            try {
                return readFrom(file, from, length);
            } catch (IOException e) {
                throw new JudgeException("cannot read a temporary file", e);
            }
        }

        /** Each stream has its own position, and closing it leaves the file open. */
        @Override
        public InputStream open() {
            return new InputStream() {
                private long position;

                @Override
                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
                }

                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    int count = file.read(ByteBuffer.wrap(into, offset, length), position);
                    position += Math.max(0, count);
                    return count;
                }
            };
        }

        @Override
        public void discard() {
            try {
                file.close();
            } catch (IOException e) {
                LoggerFactory.getLogger(Content.class).debug("cannot close a temporary file", e);
            }
        }
    }
}
