package krait;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** The forms in which a constructor's last parameter may take the food, in order of preference. */
enum KraitFood {
    /** {@code int[][]} */
    ARRAY,
    /** {@code List<int[]>}, or another collection that an ArrayList or a LinkedList is */
    LIST_OF_ARRAYS,
    /** {@code List<List<Integer>>}, likewise */
    LIST_OF_LISTS;

    boolean isTakenBy(Constructor<?> constructor) {
        Class<?> parameter = last(constructor.getParameterTypes());
        if (parameter == int[][].class) {
            return this == ARRAY;
        }
        boolean isList = parameter.isAssignableFrom(ArrayList.class) || parameter.isAssignableFrom(LinkedList.class);
        if (!isList || !(last(constructor.getGenericParameterTypes()) instanceof ParameterizedType list)) {
            return false;
        }
        Type piece = list.getActualTypeArguments()[0];
        if (piece instanceof ParameterizedType inner && inner.getRawType() instanceof Class<?> raw) {
            return this == LIST_OF_LISTS && raw.isAssignableFrom(ArrayList.class);
        }
        return this == LIST_OF_ARRAYS && piece == int[].class;
    }

    /** The food in the form that the constructor takes. Every list is the submission's to change. */
    static Object convert(int[][] food, Constructor<?> constructor) {
        if (ARRAY.isTakenBy(constructor)) {
            return food;
        }
        boolean asArrays = LIST_OF_ARRAYS.isTakenBy(constructor);
        Collection<Object> pieces = last(constructor.getParameterTypes()).isAssignableFrom(ArrayList.class)
                ? new ArrayList<>()
                : new LinkedList<>();
        for (int[] piece : food) {
            pieces.add(asArrays ? piece : new ArrayList<>(List.of(piece[0], piece[1])));
        }
        return pieces;
    }

    private static <T> T last(T[] items) {
        return items[items.length - 1];
    }
}
