package dev.krait.judge.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that are either held or left in a file until they are needed. */
public sealed interface Content {
    Content EMPTY = new Held(new byte[0]);

    /** Callers must not change the array. */
    byte[] bytes();

    long size();

    record Held(@Override byte[] bytes) implements Content {
        @Override
        public long size() {
            return bytes.length;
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
    }
}
