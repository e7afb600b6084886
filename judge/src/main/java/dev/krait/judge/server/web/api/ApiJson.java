package dev.krait.judge.server.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.web.http.Request;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * How replies are written. A record's components are its properties, in snake case. One that is empty is left out,
 * unless the record asks for null.
 */
final class ApiJson {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();
    /** Before 3.11, Python reads no Z, and DOMjudge's client is Python. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private ApiJson() {}

    /** A stream is an array, whose elements are made as they are written. */
    static void send(Request request, Object reply) {
        try {
            request.context().contentType("application/json").result(JSON.writeValueAsBytes(reply));
        } catch (JsonProcessingException e) {
            throw new JudgeException("cannot write a reply", e);
        }
    }

    /** Each one's name, and how to read it from such a record. One that is empty reads as the empty text. */
    static Map<String, Function<Object, String>> properties(Class<?> type) {
        Map<String, Function<Object, String>> properties = new LinkedHashMap<>();
        for (BeanPropertyDefinition property : JSON.getSerializationConfig()
                .introspect(JSON.constructType(type))
                .findProperties()) {
            AnnotatedMember accessor = property.getAccessor();
            accessor.fixAccess(true);
            properties.put(property.getName(), owner -> {
                Object value = accessor.getValue(owner);
                return value instanceof Optional<?> optional
                        ? optional.map(Object::toString).orElse("")
                        : value.toString();
            });
        }
        return properties;
    }

    static String time(Instant time) {
        return TIME.format(time);
    }

    static String contestTime(Contest contest, Instant time) {
        return span(Duration.between(contest.start(), time));
    }

    /** As -1:02:03.004. String.format would be the slowest part of a long list. */
    static String span(Duration span) {
        Duration length = span.abs();
        return (span.isNegative() ? "-" : "") + length.toHours() + ":" + digits(length.toMinutesPart(), 2) + ":"
                + digits(length.toSecondsPart(), 2) + "." + digits(length.toMillisPart(), 3);
    }

    private static String digits(int number, int width) {
        String text = Integer.toString(number);
        return "0".repeat(width - text.length()) + text;
    }

    static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros();
    }

    /** The schemas allow none below zero, which only a package's own grader can give. */
    static BigDecimal score(double score) {
        return score > 0 ? new BigDecimal(Quantities.number(score, 6)) : BigDecimal.ZERO;
    }
}
