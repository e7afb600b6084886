package krait;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** Reads JSON values as the types that the solution declares. Every list is the solution's to change. */
final class KraitReader {
    private final byte[] text;
    private int at;

    KraitReader(byte[] text) {
        this.text = text;
    }

    Object[] all(Type[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            accept(',');
            values[index] = next(types[index]);
        }
        return values;
    }

    Object next(Type type) throws ReflectiveOperationException {
        if (peek() == 'n') {
            word();
            return null;
        } else if (type == int.class || type == Integer.class) {
            return (int) whole();
        } else if (type == long.class || type == Long.class) {
            return whole();
        } else if (type == double.class || type == Double.class) {
            return Double.parseDouble(word());
        } else if (type == boolean.class || type == Boolean.class) {
            return word().equals("true");
        } else if (type == char.class || type == Character.class) {
            return string().charAt(0);
        } else if (type == String.class || type == CharSequence.class) {
            return string();
        }
        expect('[');
        if (type == int[].class) {
            return ints();
        }
        Type element = KraitMember.element(type);
        return element == null ? linked(KraitMember.raw(type)) : sequence(KraitMember.raw(type), element);
    }

    /** The commonest type, read without boxing. */
    private int[] ints() {
        int[] values = new int[2];
        int size = 0;
        while (more()) {
            values = size < values.length ? values : Arrays.copyOf(values, 2 * size);
            values[size++] = (int) whole();
        }
        return size == values.length ? values : Arrays.copyOf(values, size);
    }

    private Object sequence(Class<?> type, Type element) throws ReflectiveOperationException {
        Collection<Object> values =
                type.isArray() || type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        while (more()) {
            values.add(next(element));
        }
        if (!type.isArray()) {
            return values;
        }
        Object array = Array.newInstance(type.getComponentType(), values.size());
        int index = 0;
        for (Object value : values) {
            Array.set(array, index++, value);
        }
        return array;
    }

    /** A list is read as a tree is, in level order, with one link in each node. */
    private Object linked(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = KraitSolution.shortest(type);
        Object[] defaults = KraitSolution.defaultArguments(constructor);
        Field value = field(type, "val");
        List<Object> nodes = new ArrayList<>();
        while (more()) {
            Object number = next(int.class);
            nodes.add(number == null ? null : constructor.newInstance(defaults));
            if (number != null) {
                value.set(nodes.get(nodes.size() - 1), number);
            }
        }
        Field[] links = links(type);
        int taken = 1;
        for (Object node : nodes) {
            for (int link = 0; node != null && link < links.length && taken < nodes.size(); link++) {
                links[link].set(node, nodes.get(taken++));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static Field[] links(Class<?> type) throws NoSuchFieldException {
        return type.getSimpleName().equals("ListNode")
                ? new Field[] {field(type, "next")}
                : new Field[] {field(type, "left"), field(type, "right")};
    }

    static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private long whole() {
        boolean negative = accept('-');
        require(peek() >= '0' && peek() <= '9');
        long number = 0;
        while (at < text.length && text[at] >= '0' && text[at] <= '9') {
            number = number * 10 + (text[at++] - '0');
        }
        return negative ? -number : number;
    }

    private String word() {
        int start = at;
        while (at < text.length && text[at] > ' ' && text[at] != ',' && text[at] != ']') {
            at++;
        }
        require(at > start);
        return new String(text, start, at - start, StandardCharsets.ISO_8859_1);
    }

    private String string() {
        expect('"');
        StringBuilder value = new StringBuilder();
        while (true) {
            int start = at;
            while (at < text.length && text[at] != '"' && text[at] != '\\') {
                at++;
            }
            require(at < text.length);
            value.append(new String(text, start, at - start, StandardCharsets.UTF_8));
            if (text[at++] == '"') {
                return value.toString();
            }
            char escape = (char) text[at++];
            if (escape == 'u') {
                value.append((char) Integer.parseInt(new String(text, at, 4, StandardCharsets.ISO_8859_1), 16));
                at += 4;
            } else {
                int named = "bfnrt".indexOf(escape);
                value.append(named < 0 ? escape : "\b\f\n\r\t".charAt(named));
            }
        }
    }

    /** Whether the open array has another element. If not, it is closed. */
    private boolean more() {
        return accept(',') || !accept(']');
    }

    private int peek() {
        while (at < text.length && text[at] >= 0 && text[at] <= ' ') {
            at++;
        }
        return at < text.length ? text[at] : 0;
    }

    private boolean accept(char sign) {
        boolean found = peek() == sign;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char sign) {
        require(accept(sign));
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw KraitRuntime.fail("the input is not JSON of the signature's types");
        }
    }
}
