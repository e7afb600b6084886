package dev.krait.judge.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest {
    private static final Languages LANGUAGES = Languages.builtIn();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "python3 | n = int(input()) | true",
                "python3 | print(f\"{input()}\") | true",
                "python3 | data = open(file=0).read() | true",
                "python3 | from sys import stdin as source | true",
                "python3 | import sys; read = sys.stdin.read | true",
                "python3 | input = sys.stdin.readline\\nn = input() | true",
                "python3 | from sys import stdin | false",
                "python3 | input = sys.stdin.readline | false",
                "python3 | def input(self): self.input() # stdin | false",
                "python3 | '''\\nsys.stdin\\n''' | false",
                "javascript | `${require('fs').readFileSync(0)}`.split('x') | true",
                "javascript | fs.readFileSync('/dev/stdin') | true",
                "javascript | console.log(`no stdin ${n}`, \"process.stdin\") | false",
                "cpp | char c = '\"'; int n = 1'000; std::cin >> n; | true",
                "cpp | #ifdef LOCAL\\nfreopen(a, b, stdin);\\n#else\\nscanf(a);\\n#endif | true",
                "cpp | #ifdef LOCAL\\ncin >> n;\\n#endif | false",
                "cpp | cin.tie(nullptr); setvbuf(stdin, 0, 0, 0); R\"(cin >> \"n\")\"; | false",
                "java | new Scanner(in) | true",
                "java | /* System.in */ String s = \"System.in\"; | false"
            })
    void tellsWhetherASourceReadsStandardInput(String language, String source, boolean reads) {
        assertThat(LANGUAGES.find(language).orElseThrow().syntax().readsStandardInput(source.replace("\\n", "\n")))
                .isEqualTo(reads);
    }

    @Test
    void aSourceWithNoMainCannotStart() {
        Syntax java = LANGUAGES.find("java").orElseThrow().syntax();
        assertThat(java.canStart("class A { Scanner s = new Scanner(System.in); /* main() */ }"))
                .isFalse();
        assertThat(java.canStart("class A { public static void main (String[] a) {} }"))
                .isTrue();
    }
}
