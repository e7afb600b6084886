package dev.krait.judge.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The messages are as GCC 12's sanitizers and library print them. */
class FaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            s += v[i];              | reads v[5], but v has 4 elements
            cin >> v[i];            | writes v[5], but v has 4 elements
            v[i + 1] = 0; // a[0]   | writes v[5], but v has 4 elements
            if (v[i] == 0) f();     | reads v[5], but v has 4 elements
            v[i] = v[i - 1] + 1;    | uses v[5], but v has 4 elements
            dp[i] = a[i];           | uses index 5 of an array that has 4 elements
            s += v[p[i]];           | uses index 5 of an array that has 4 elements
            g[i][j] = 1;            | uses index 5 of an array that has 4 elements
            """)
    void anArrayIsNamedOnlyIfItCanBeNoOther(String code, String phrase) {
        assertThat(Faults.describe(
                        "Error: attempt to subscript container with out-of-bounds index 5, but \ncontainer only holds 4 elements.",
                        code))
                .contains(phrase);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.c:4:3: runtime error: index -1 out of bounds for type 'long int [3]'                          | reads a[-1], but a has 3 elements
            vector::_M_range_check: __n (which is 18446744073709551615) >= this->size() (which is 1)        | uses index -1 of an array that has 1 element
            heap-buffer-overflow on address 0x6 READ of size 4 at 0x6 is located 4 bytes to the right of 8-byte region | reads a[3], but a has 2 elements
            runtime error: signed integer overflow: 2 * 2000000000 cannot be represented in type 'int'      | has a signed overflow: 2 * 2000000000 does not fit in int
            Error: attempt to access an element in an empty container.                                      | takes an element from an empty container
            runtime error: shift exponent 40 is too large for 32-bit type 'int' #0 0x5 in main              | has undefined behaviour: shift exponent 40 is too large for 32-bit type 'int'
            """)
    void eachMessageBecomesAPhrase(String message, String phrase) {
        assertThat(Faults.describe(message, "x = a[i];")).contains(phrase);
    }
}
