package krait;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Writes values as compact JSON. */
final class KraitWriter {
    private static final int MOST_TREE_NODES = 5_000_000;

    final StringBuilder json = new StringBuilder();

    /** The type is the signature's, as Java spells it. It tells an empty list or tree from any other null. */
    void write(Object value, String type) throws ReflectiveOperationException {
        if (type.equals("void")) {
            json.append("null");
        } else if (value == null) {
            json.append(type.endsWith("Node") ? "[]" : "null");
        } else if (value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            string(value.toString());
        } else {
            json.append('[');
            elements(value, KraitMember.inner(type));
            json.setLength(json.length() - (json.charAt(json.length() - 1) == ',' ? 1 : 0));
            json.append(']');
        }
    }

    private void elements(Object value, String type) throws ReflectiveOperationException {
        if (value instanceof int[] numbers) {
            for (int number : numbers) {
                json.append(number).append(',');
            }
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), type);
                json.append(',');
            }
        } else if (value instanceof Iterable<?> elements) {
            for (Object element : elements) {
                write(element, type);
                json.append(',');
            }
        } else {
            nodes(value, type);
        }
    }

    private void nodes(Object first, String name) throws ReflectiveOperationException {
        Class<?> type = first.getClass();
        while (!type.getSimpleName().equals(name)) {
            type = type.getSuperclass();
            if (type == null) {
                throw KraitRuntime.fail("the answer holds a " + first.getClass().getName() + ", not " + name);
            }
        }
        Field[] links = KraitReader.links(type);
        List<Object> nodes = new ArrayList<>(List.of(first));
        int size = 0;
        for (int index = 0; index < nodes.size(); index++) {
            for (int link = 0; link < links.length && nodes.get(index) != null; link++) {
                nodes.add(links[link].get(nodes.get(index)));
                size = index + 1;
            }
            if (links.length == 1 && index > 0 && nodes.get(index) == nodes.get(index / 2)) {
                throw KraitRuntime.fail("the list in the answer has a cycle");
            }
            if (nodes.size() > 2 * MOST_TREE_NODES) {
                throw KraitRuntime.fail("the tree in the answer has a cycle, or more than 5000000 nodes");
            }
        }
        Field value = KraitReader.field(type, "val");
        for (Object node : nodes.subList(0, size)) {
            json.append(node == null ? null : value.get(node)).append(',');
        }
    }

    /** A surrogate with no partner is escaped, since UTF-8 cannot hold it. */
    private void string(String text) {
        json.append('"');
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int point = text.codePointAt(at);
            if (point < ' ' || Character.getType(point) == Character.SURROGATE) {
                json.append("\\u").append(Integer.toHexString(0x10000 + point), 1, 5);
            } else {
                json.append(point == '"' || point == '\\' ? "\\" : "").appendCodePoint(point);
            }
        }
        json.append('"');
    }
}
