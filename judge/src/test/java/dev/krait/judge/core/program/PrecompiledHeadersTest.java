package dev.krait.judge.core.program;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrecompiledHeadersTest {
    private static final String INCLUDE = "#include <bits/stdc++.h>\n";

    @ParameterizedTest
    @ValueSource(strings = {"", "\n  ", "// a \\ note\n", "/* #define A\n*/ ", "#pragma once\n"})
    void servesASourceWithOnlyCommentsBeforeTheInclude(String before) {
        assertThat(PrecompiledHeaders.startsByIncluding(before + INCLUDE, "bits/stdc++.h"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define NDEBUG\n",
                "#pragma GCC optimize(\"O3\")\n",
                "#if 0\n",
                "int y1;\n",
                "// ",
                "/* ",
                "// continued \\\n",
                "// continued \\ \n",
                "/* *\\\n/ #define A /* */\n",
                "#include <cstdio>\n"
            })
    void doesNotServeOneWithAnythingElseThere(String before) {
        assertThat(PrecompiledHeaders.startsByIncluding(before + INCLUDE, "bits/stdc++.h"))
                .isFalse();
    }
}
