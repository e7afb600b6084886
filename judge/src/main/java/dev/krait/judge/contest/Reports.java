package dev.krait.judge.contest;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.report.page.ResultView;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A {@link ResultView} as it is stored. Its components' names are thereby a format, which a test holds still. */
public final class Reports {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModules(new Jdk8Module(), new JavaTimeModule())
            .build();

    private static final ObjectReader READER = JSON.readerFor(ResultView.class);
    private static final ObjectWriter WRITER = JSON.writerFor(ResultView.class);

    private Reports() {}

    /** Sets Jackson up, which takes longer than judging a small solution. */
    public static void preload() {}

    static byte[] encode(ResultView view) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream output = new GZIPOutputStream(bytes)) {
            WRITER.writeValue(output, view);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static ResultView decode(byte[] bytes) {
        try (InputStream input = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            return READER.readValue(input);
        } catch (IOException e) {
            throw new JudgeException("a stored report is damaged", e);
        }
    }
}
