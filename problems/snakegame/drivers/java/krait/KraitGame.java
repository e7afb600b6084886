package krait;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A class that can play the game, known by its constructor and its {@code move}, whatever its name and access. */
record KraitGame(Constructor<?> constructor, Method move, boolean takesLetter) {
    /** In order of preference: where a class has both, {@code move(char)} is usually its own helper. */
    private static final List<Class<?>> DIRECTION_TYPES =
            List.of(String.class, CharSequence.class, char.class, Character.class);

    private static final List<Class<?>> SIZE_TYPES = List.of(int.class, long.class, Integer.class);

    /** The likeliest of the classes that can play; the first, among equals. */
    static Optional<KraitGame> choose(List<Class<?>> classes) {
        Optional<KraitGame> best = Optional.empty();
        for (Class<?> type : classes) {
            Optional<KraitGame> game = of(type);
            if (game.isPresent()
                    && (best.isEmpty() || game.get().likelihood() > best.get().likelihood())) {
                best = game;
            }
        }
        return best;
    }

    private static Optional<KraitGame> of(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass() || type.isLocalClass()) {
            return Optional.empty();
        }
        Optional<Constructor<?>> constructor = findConstructor(type);
        Optional<Method> move = findMove(type);
        if (constructor.isEmpty() || move.isEmpty()) {
            return Optional.empty();
        }
        constructor.get().setAccessible(true);
        move.get().setAccessible(true);
        boolean takesLetter = !move.get().getParameterTypes()[0].isAssignableFrom(String.class);
        return Optional.of(new KraitGame(constructor.get(), move.get(), takesLetter));
    }

    private static Optional<Constructor<?>> findConstructor(Class<?> type) {
        int first = isInner(type) ? 1 : 0;
        for (KraitFood form : KraitFood.values()) {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                Class<?>[] parameters = constructor.getParameterTypes();
                if (parameters.length == first + 3
                        && SIZE_TYPES.contains(parameters[first])
                        && SIZE_TYPES.contains(parameters[first + 1])
                        && form.isTakenBy(constructor)) {
                    return Optional.of(constructor);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Method> findMove(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        // The public methods include the default ones of its interfaces.
        methods.addAll(List.of(type.getMethods()));
        for (Class<?> direction : DIRECTION_TYPES) {
            for (Method method : methods) {
                if (method.getName().equals("move")
                        && method.getReturnType() != void.class
                        && List.of(method.getParameterTypes()).equals(List.of(direction))) {
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** The usual name counts most, then the usual method, then being public, then being at the top level. */
    private int likelihood() {
        Class<?> type = constructor.getDeclaringClass();
        return (type.getSimpleName().equals("SnakeGame") ? 8 : 0)
                + (takesLetter ? 0 : 4)
                + (Modifier.isPublic(type.getModifiers()) ? 2 : 0)
                + (type.isMemberClass() ? 0 : 1);
    }

    Object construct(int width, int height, int[][] food) throws ReflectiveOperationException {
        Class<?> type = constructor.getDeclaringClass();
        Object pieces = KraitFood.convert(food, constructor);
        return isInner(type)
                ? constructor.newInstance(constructEnclosing(type), width, height, pieces)
                : constructor.newInstance(width, height, pieces);
    }

    /** An instance of the class around an inner one, from its shortest constructor with default arguments. */
    private static Object constructEnclosing(Class<?> inner) throws ReflectiveOperationException {
        Class<?> type = inner.getEnclosingClass();
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (other.getParameterCount() < shortest.getParameterCount()) {
                shortest = other;
            }
        }
        Class<?>[] parameters = shortest.getParameterTypes();
        Object[] arguments = new Object[parameters.length];
        for (int index = 0; index < arguments.length; index++) {
            // A new array holds its element type's default value.
            arguments[index] = Array.get(Array.newInstance(parameters[index], 1), 0);
        }
        if (isInner(type)) {
            arguments[0] = constructEnclosing(type);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(arguments);
    }

    /** Plays one move, and returns its result as text. */
    String move(Object instance, char letter) throws ReflectiveOperationException {
        Object direction = takesLetter ? (Object) letter : literal(letter);
        return String.valueOf(move.invoke(instance, direction));
    }

    private static String literal(char letter) {
        return switch (letter) {
            case 'U' -> "U";
            case 'D' -> "D";
            case 'L' -> "L";
            case 'R' -> "R";
            default -> String.valueOf(letter);
        };
    }
}
