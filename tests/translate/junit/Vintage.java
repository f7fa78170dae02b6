import java.util.*;
import junit.framework.TestCase;
import org.junit.*;
import org.junit.rules.ExpectedException;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

abstract class Shared extends Assert {
    final List<String> log = new ArrayList<>();

    @Before public void first() { log.add("first " + name()); }
    @Test public void inherited() { assertEquals(List.of("first four", "second"), log); }
    abstract String name();
}

class Four extends Shared {
    @Rule public final ExpectedException thrown = ExpectedException.none();
    private final String name;

    public Four() { name = "four"; }
    String name() { return name; }
    @Before public void second() { log.add("second"); }
    @Test(expected = IllegalArgumentException.class, timeout = 5000) public void throwing() { Integer.parseInt("x"); }
    @Test(expected = IllegalStateException.class) public void notThrowing() { }
    @Ignore @Test public void ignored() { fail(); }

    @Test public void byRule() {
        thrown.expect(IllegalStateException.class);
        thrown.expectMessage("full");
        throw new IllegalStateException("too full");
    }
}

@RunWith(Parameterized.class)
class Squares {
    private final int side, area;
    private int sides;

    public Squares(int side, int area) { this.side = side; this.area = area; }
    @Parameterized.Parameters public static Collection<Object[]> data() { return Arrays.asList(new Object[][] {{2, 4}, {3, 9}}); }
    @Before public void count() { sides = side; }
    @Test public void squares() { Assert.assertEquals(area, sides * side); }
}

class Three extends TestCase {
    private int ready;

    public Three(String name) { super(name); }
    @Override protected void setUp() throws Exception { super.setUp(); ready++; }
    @Override protected void tearDown() { assertEquals(2, ready); }
    public void testReady() { assertEquals(1, ready++); }
    public void helper() { fail(); }
}
