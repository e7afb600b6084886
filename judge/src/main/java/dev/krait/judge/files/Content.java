package dev.krait.judge.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;

/** Bytes that are either held or left in a file until they are needed. */
public sealed interface Content {
    Content EMPTY = new Held(new byte[0]);

    /** Callers must not change the array. */
    byte[] bytes();

    long size();

    InputStream open() throws IOException;

    /** Shows the bytes a piece at a time: each is the start of an array that is used again. */
    void scan(ObjIntConsumer<byte[]> reader);

    record Held(@Override byte[] bytes) implements Content {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public void scan(ObjIntConsumer<byte[]> reader) {
            reader.accept(bytes, bytes.length);
        }
    }

    record Stored(Path file) implements Content {
        @Override
        public byte[] bytes() {
            try {
                return Files.readAllBytes(file);
            } catch (IOException e) {
                throw new JudgeException("cannot read " + file, e);
            }
        }

        @Override
        public long size() {
            return file.toFile().length();
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }

        @Override
        public void scan(ObjIntConsumer<byte[]> reader) {
            byte[] piece = new byte[(int) Math.min(size() + 1, 1 << 16)];
            try (InputStream input = open()) {
                for (int length = input.read(piece); length >= 0; length = input.read(piece)) {
                    reader.accept(piece, length);
                }
            } catch (IOException e) {
                throw new JudgeException("cannot read " + file, e);
            }
        }
    }
}
