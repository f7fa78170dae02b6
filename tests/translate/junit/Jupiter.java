import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

import static org.junit.jupiter.api.Assertions.*;

class Jupiter {
    enum Size { SMALL, LARGE }

    enum Coin { CENT(1), DIME(10); final int worth; Coin(int worth) { this.worth = worth; } }

    static int prepared;
    final List<String> log = new ArrayList<>();

    @BeforeAll static void prepare() { prepared++; }
    @BeforeEach void open() { log.add("outer"); }
    @AfterEach void check() { assertEquals(1, prepared); }

    @Test @DisplayName("named") @Tag("fast") @Timeout(5) void plain() { assertEquals(List.of("outer"), log); }
    @Test @Disabled("not yet") void skipped() { fail(); }
    @Test void failing() { assertEquals(1, 2); }

    @ParameterizedTest @ValueSource(ints = {2, 4}) void values(long number) { assertEquals(0, number % 2); }
    @ParameterizedTest @NullAndEmptySource void blanks(String text) { assertTrue(text == null || text.isEmpty()); }
    @ParameterizedTest @EnumSource(names = "LARGE") void sizes(Size size) { assertEquals(Size.LARGE, size); }
    @ParameterizedTest @EnumSource(Coin.class) void coins(Coin coin) { assertTrue(coin.worth > 0); }
    @ParameterizedTest @MethodSource("sums") void adds(int a, int b, int sum) { assertEquals(sum, a + b); }
    @ParameterizedTest @MethodSource void words(String word) { assertEquals(2, word.length()); }

    @ParameterizedTest
    @CsvSource({"'a, b', 4, SMALL", "c , 1, SMALL"})
    void table(String text, int length, Size size) { assertEquals(length, text.length()); }

    private static Stream<Arguments> sums() { return Stream.of(Arguments.of(1, 2, 3), Arguments.of(0, 0, 0)); }
    static List<String> words() { return List.of("ab"); }

    @Nested
    class Inner {
        @BeforeEach void enter() { log.add("inner"); }
        @Test void nested() { assertEquals(List.of("outer", "inner"), log); }
    }
}
