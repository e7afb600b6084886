package krait;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A class that has what the signature asks for, whatever its name and access.
 *
 * @param arity the number of arguments that the input has for the constructor
 */
record KraitSolution(Constructor<?> constructor, int arity, List<Method> methods) {
    /** The likeliest class: the usual name counts most, then the usual types, being public, and being outermost. */
    static KraitSolution choose(List<Class<?>> classes, KraitMember wanted, List<KraitMember> members) {
        KraitSolution best = null;
        long bestRank = -1;
        String lacking = "no class has " + (wanted.parameters().length > 0 ? wanted + " and " : "") + members.get(0);
        for (Class<?> type : classes) {
            if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass() || type.isLocalClass()) {
                continue;
            }
            boolean named = type.getSimpleName().equals(wanted.id());
            Constructor<?> constructor = wanted.parameters().length == 0 ? shortest(type) : constructor(type, wanted);
            KraitMember missing = constructor == null ? wanted : null;
            long rank = named ? Integer.MAX_VALUE : 0;
            List<Method> methods = new ArrayList<>();
            for (int index = 0; index < members.size() && missing == null; index++) {
                Method method = method(type, members.get(index));
                methods.add(method);
                missing = method == null ? members.get(index) : null;
                rank += method == null ? 0 : 4L * members.get(index).fit(method.getGenericParameterTypes());
            }
            rank += (Modifier.isPublic(type.getModifiers()) ? 2 : 0) + (type.isMemberClass() ? 0 : 1);
            if (missing == null && rank > bestRank) {
                best = new KraitSolution(constructor, wanted.parameters().length, methods);
                bestRank = rank;
            } else if (missing != null && named) {
                lacking = "the class " + wanted.id() + " lacks " + missing;
            }
        }
        if (best == null) {
            throw KraitRuntime.fail(lacking);
        }
        return best;
    }

    private static Constructor<?> constructor(Class<?> type, KraitMember wanted) {
        Constructor<?> best = null;
        int bestFit = -1;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            boolean possible = constructor.getParameterCount() == wanted.parameters().length + (isInner(type) ? 1 : 0);
            int fit = possible ? wanted.fit(constructor.getGenericParameterTypes()) : KraitMember.UNFIT;
            if (fit > bestFit && constructor.trySetAccessible()) {
                best = constructor;
                bestFit = fit;
            }
        }
        return best;
    }

    private static Method method(Class<?> type, KraitMember wanted) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        // The public methods include the default ones of its interfaces.
        methods.addAll(List.of(type.getMethods()));
        Method best = null;
        int bestFit = -1;
        for (Method method : methods) {
            boolean possible = method.getName().equals(wanted.id())
                    && method.getParameterCount() == wanted.parameters().length
                    && (method.getReturnType() != void.class || wanted.returns().equals("void"));
            int fit = possible ? wanted.fit(method.getGenericParameterTypes()) : KraitMember.UNFIT;
            if (fit > bestFit && method.trySetAccessible()) {
                best = method;
                bestFit = fit;
            }
        }
        return best;
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    static Constructor<?> shortest(Class<?> type) {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (other.getParameterCount() < shortest.getParameterCount()) {
                shortest = other;
            }
        }
        shortest.setAccessible(true);
        return shortest;
    }

    /** Zeros and nulls, after an instance of the class around an inner one. */
    static Object[] defaultArguments(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] arguments = new Object[parameters.length];
        for (int index = 0; index < arguments.length; index++) {
            // A new array holds its element type's default value.
            arguments[index] = Array.get(Array.newInstance(parameters[index], 1), 0);
        }
        if (isInner(constructor.getDeclaringClass())) {
            Constructor<?> enclosing = shortest(parameters[0]);
            arguments[0] = enclosing.newInstance(defaultArguments(enclosing));
        }
        return arguments;
    }

    /** Reads the constructor's arguments, and calls it. */
    Object construct(KraitReader input) throws ReflectiveOperationException {
        Type[] types = constructor.getGenericParameterTypes();
        Object[] given = input.all(Arrays.copyOfRange(types, types.length - arity, types.length));
        Object[] arguments = defaultArguments(constructor);
        System.arraycopy(given, 0, arguments, arguments.length - arity, arity);
        return constructor.newInstance(arguments);
    }
}
