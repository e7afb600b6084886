package krait;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/**
 * A method or constructor that the signature asks for, with its types as Java spells them.
 *
 * @param returns empty for a constructor
 * @param name as the input has it
 * @param id as Java has it
 */
record KraitMember(String returns, String name, String id, String... parameters) {
    static final int UNFIT = -1_000_000;

    /** The types in one group can stand for each other. For a string, the earlier ones are preferred. */
    private static final List<List<String>> ALIKE = List.of(
            List.of("int", "Integer", "long", "Long"),
            List.of("double", "Double"),
            List.of("boolean", "Boolean"),
            List.of("String", "CharSequence", "char", "Character"));

    /** How well the last of the declared types take the arguments; negative if they cannot. */
    int fit(Type[] declared) {
        int fit = 0;
        for (int index = 0; index < parameters.length && fit >= 0; index++) {
            fit += fit(declared[declared.length - parameters.length + index], parameters[index]);
        }
        return fit;
    }

    private static int fit(Type declared, String wanted) {
        Class<?> raw = raw(declared);
        Type element = element(declared);
        if (!inner(wanted).equals(wanted)) {
            return element == null
                    ? UNFIT
                    : fit(element, inner(wanted)) + (raw.isArray() == wanted.endsWith("[]") ? 8 : 0);
        }
        if (raw.getSimpleName().equals(wanted)) {
            return 5;
        }
        for (List<String> group : ALIKE) {
            if (group.contains(wanted) && group.contains(raw.getSimpleName())) {
                return 4 - group.indexOf(raw.getSimpleName());
            }
        }
        return UNFIT;
    }

    /** The type in an array or a list; any other type itself. */
    static String inner(String type) {
        if (type.endsWith("[]")) {
            return type.substring(0, type.length() - 2);
        }
        return type.endsWith(">") ? type.substring("List<".length(), type.length() - 1) : type;
    }

    static Class<?> raw(Type type) {
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** The type in an array, or in a collection that an ArrayList or a LinkedList is; otherwise null. */
    static Type element(Type type) {
        Class<?> raw = raw(type);
        if (type instanceof ParameterizedType generic
                && (raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class))) {
            return generic.getActualTypeArguments()[0];
        }
        return type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
    }

    @Override
    public String toString() {
        return (returns + " " + id + "(" + String.join(", ", parameters) + ")").strip();
    }
}
