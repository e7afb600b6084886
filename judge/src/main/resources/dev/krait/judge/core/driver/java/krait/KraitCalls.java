package krait;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Calls a solution with arguments from JSON lines. */
final class KraitCalls extends KraitRuntime {
    private final KraitMember constructor;
    private final List<KraitMember> methods;
    private final boolean design;
    private final int changed;

    private KraitCalls(KraitMember constructor, List<KraitMember> methods, boolean design, int changed) {
        this.constructor = constructor;
        this.methods = methods;
        this.design = design;
        this.changed = changed;
    }

    /** The answer is the argument with the index {@code changed}, or the result if that is -1. */
    static KraitCalls function(KraitMember method, int changed) {
        return new KraitCalls(new KraitMember("", "Solution", "Solution"), List.of(method), false, changed);
    }

    static KraitCalls design(KraitMember constructor, KraitMember... methods) {
        return new KraitCalls(constructor, List.of(methods), true, -1);
    }

    @Override
    CharSequence answer(List<Class<?>> classes, byte[] text) throws ReflectiveOperationException {
        KraitSolution solution = KraitSolution.choose(classes, constructor, methods);
        KraitReader input = new KraitReader(text);
        KraitWriter output = new KraitWriter();
        if (design) {
            callAll(solution, input, output);
        } else {
            Method method = solution.methods().get(0);
            Object[] arguments = input.all(method.getGenericParameterTypes());
            Object result = method.invoke(solution.construct(input), arguments);
            output.write(
                    changed < 0 ? result : arguments[changed],
                    changed < 0 ? methods.get(0).returns() : methods.get(0).parameters()[changed]);
        }
        return output.json;
    }

    private void callAll(KraitSolution solution, KraitReader input, KraitWriter output)
            throws ReflectiveOperationException {
        List<String> known = new ArrayList<>();
        for (KraitMember method : methods) {
            known.add(method.name());
        }
        String[] calls = (String[]) input.next(String[].class);
        input.expect('[');
        input.expect('[');
        Object instance = solution.construct(input);
        input.expect(']');
        output.json.append("[null");
        for (int call = 1; call < calls.length; call++) {
            int index = known.indexOf(calls[call]);
            if (index < 0) {
                throw fail("the input calls " + calls[call] + ", which the signature does not have");
            }
            Method method = solution.methods().get(index);
            input.expect(',');
            input.expect('[');
            Object result = method.invoke(instance, input.all(method.getGenericParameterTypes()));
            input.expect(']');
            output.json.append(',');
            output.write(result, methods.get(index).returns());
        }
        output.json.append(']');
    }
}
