package dev.krait.judge.core.input;

import dev.krait.judge.core.base.Quantities;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** A layout's input: tokens with one space between, and a newline after each line. */
record TextFormat(Structure structure) implements Format {
    private static final Pattern DECIMAL = Pattern.compile("(?!-0(\\.0*)?$)-?(0|[1-9]\\d{0,18})(\\.\\d{1,30})?");
    private static final int LONGEST_QUOTE = 30;

    @Override
    public void read(byte[] input, Reading reading) {
        Reader reader = new Reader(input, reading, new Evaluator(structure, reading.values));
        reader.block(structure.root);
        if (reader.at < input.length) {
            throw reader.expected("the end of the input");
        }
    }

    @Override
    public byte[] write(Values values) {
        Writer writer = new Writer(values);
        writer.row(structure.root, 0);
        return writer.text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static final class Reader {
        private final byte[] input;
        private final Reading reading;
        private final Evaluator evaluator;
        private int at;
        private int line = 1;
        private boolean lineStarted;

        Reader(byte[] input, Reading reading, Evaluator evaluator) {
            this.input = input;
            this.reading = reading;
            this.evaluator = evaluator;
        }

        void block(Scope scope) {
            for (int i = 0; i < scope.parts.size(); i++) {
                if (scope.parts.get(i) instanceof Part.Tuple tuple) {
                    line(tuple.parts());
                } else {
                    rows((Scope) scope.parts.get(i));
                }
            }
        }

        private void line(List<Part> parts) {
            lineStarted = false;
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i) instanceof Scope array && array.kind == Scope.Kind.ARRAY) {
                    rows(array);
                } else {
                    token(parts.get(i), parts.size() == 1, -1);
                }
            }
            if (at == input.length || input[at] != '\n') {
                throw expected("the end of the line after " + name(parts.get(parts.size() - 1), -1));
            }
            at++;
            line++;
        }

        private void rows(Scope scope) {
            BigInteger count = evaluator.exactly(scope.count().orElseThrow());
            if (count == null || count.signum() < 0 || count.bitLength() >= Integer.SIZE) {
                throw new Illegal(line, scope.length().name() + " cannot be " + (count == null ? "worked out" : count));
            }
            int rows = count.intValue();
            int first = reading.values.start(scope, evaluator.row(scope.parent()));
            reading.add(scope.length(), rows, line);
            for (int i = 0; i < rows; i++) {
                if (scope.kind == Scope.Kind.ARRAY) {
                    token(scope.element(), false, i);
                } else {
                    evaluator.moveTo(scope, first + i);
                    block(scope);
                }
            }
        }

        /** @param alone a string that has its line to itself may be empty, and may have spaces */
        private void token(Part part, boolean alone, int index) {
            if (lineStarted) {
                if (at == input.length || input[at] != ' ') {
                    throw expected("a space and " + name(part, index));
                }
                at++;
            }
            lineStarted = true;
            int start = at;
            int lowest = alone && part instanceof Scope ? ' ' : ' ' + 1;
            while (at < input.length && (input[at] & 0xff) >= lowest) {
                at++;
            }
            if (at == start && (lowest > ' ' || at == input.length)) {
                throw expected(name(part, index));
            }
            if (part instanceof Variable number) {
                reading.add(
                        number,
                        number.decimals() == 0 ? integer(number, start, index) : decimal(number, start, index),
                        line);
                return;
            }
            String text = new String(input, start, at - start, StandardCharsets.UTF_8);
            if (text.indexOf('\uFFFD') >= 0) {
                throw new Illegal(line, name(part, index) + " is not valid UTF-8");
            }
            reading.addString((Scope) part, text, line);
        }

        private long integer(Variable variable, int start, int index) {
            boolean negative = input[start] == '-';
            int first = negative ? start + 1 : start;
            boolean plain = first < at && (input[first] != '0' || at - start == 1);
            long value = 0;
            for (int i = first; i < at; i++) {
                plain &= input[i] >= '0' && input[i] <= '9';
                value = value * 10 - (input[i] - '0');
            }
            if (!plain) {
                throw wrong(variable, start, index, "an integer with no plus sign or leading zero");
            }
            // Nineteen digits wrap at most once, and so to the wrong sign.
            if (at - first > 19 || value > 0 || (!negative && value == Long.MIN_VALUE)) {
                throw wrong(variable, start, index, "an integer of 64 bits");
            }
            return negative ? value : -value;
        }

        private long decimal(Variable variable, int start, int index) {
            String text = new String(input, start, at - start, StandardCharsets.ISO_8859_1);
            BigDecimal value = DECIMAL.matcher(text).matches() ? new BigDecimal(text) : null;
            if (value == null || value.scale() > variable.decimals()) {
                throw wrong(
                        variable,
                        start,
                        index,
                        "a number with at most " + Quantities.count(variable.decimals(), "decimal"));
            }
            BigDecimal scaled = value.movePointRight(variable.decimals());
            if (scaled.precision() > 18 && scaled.toBigInteger().bitLength() >= Long.SIZE) {
                throw wrong(variable, start, index, "a number of 64 bits");
            }
            return scaled.longValue();
        }

        private static String name(Part part, int index) {
            String name = part instanceof Variable variable ? variable.name() : ((Scope) part).name;
            return index < 0 ? name : name.replace("[i]", "[" + index + "]");
        }

        private Illegal wrong(Variable variable, int start, int index, String kind) {
            return new Illegal(line, name(variable, index) + " must be " + kind + ", not " + word(start));
        }

        Illegal expected(String wanted) {
            String found = at == input.length
                    ? "the end of the input"
                    : switch (input[at]) {
                        case '\n' -> "the end of the line";
                        case '\r' -> "a carriage return";
                        case '\t' -> "a tab";
                        case ' ' ->
                            at + 1 < input.length && input[at + 1] > ' ' ? "a space and " + word(at + 1) : "a space";
                        default -> word(at);
                    };
            return new Illegal(line, "expected " + wanted + ", but found " + found);
        }

        private String word(int start) {
            String text =
                    new String(input, start, Math.min(input.length - start, LONGEST_QUOTE), StandardCharsets.UTF_8);
            return '"' + text.split("\\s", -1)[0].replaceAll("\\p{C}", "?") + '"';
        }
    }

    private static final class Writer {
        private final Values values;
        private final StringBuilder text = new StringBuilder();
        private boolean lineStarted;

        Writer(Values values) {
            this.values = values;
        }

        void row(Scope scope, int row) {
            for (int i = 0; i < scope.parts.size(); i++) {
                part(scope.parts.get(i), row);
            }
        }

        private void part(Part part, int row) {
            if (part instanceof Part.Tuple line) {
                for (int i = 0; i < line.parts().size(); i++) {
                    part(line.parts().get(i), row);
                }
                text.append('\n');
                lineStarted = false;
            } else if (part instanceof Scope scope && scope.kind != Scope.Kind.STRING) {
                for (int inner = values.start(scope, row), end = values.end(scope, row); inner < end; inner++) {
                    row(scope, inner);
                }
            } else {
                if (lineStarted) {
                    text.append(' ');
                }
                lineStarted = true;
                if (!(part instanceof Variable number)) {
                    text.append(values.text((Scope) part, row));
                } else if (number.decimals() == 0) {
                    text.append(values.get(number, row));
                } else {
                    text.append(number.spell(values.get(number, row)));
                }
            }
        }
    }
}
