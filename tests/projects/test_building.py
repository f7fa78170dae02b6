from j2cs.checking.toolchains import Dotnet, run

FILES = {
    "j2cs.toml": '[namespaces]\n"com.acme.words" = "Acme.Lexicon"',
    "words/src/main/java/com/acme/words/Words.java": """package com.acme.words;
        import java.io.*;
        public class Words {
            public static String[] read(String name) throws IOException {
                try (InputStream in = Words.class.getResourceAsStream(name)) {
                    return new String(in.readAllBytes(), "UTF-8").split(",");
                }
            }
        }""",
    "words/src/main/resources/com/acme/words/near.txt": "near,x",
    "words/src/main/resources/top 100%.txt": "top,y",
    "words/src/main/resources/Template.cs": "not C#",
    "app/src/main/java/com/acme/app/App.java": """package com.acme.app;
        import com.acme.words.Words;
        public class App {
            public static void main(String[] args) throws Exception {
                System.out.println(Words.read("near.txt")[0] + " " + Words.read("/top 100%.txt")[0]);
            }
        }""",
}


def test_dotnet_builds_two_modules_and_the_program_finds_its_resources(tree, dotnet_root):
    assert tree.write(FILES).translate().exit_code == 0
    dotnet, quiet = dotnet_root / "dotnet", {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1"}
    built = run([dotnet, "build", "--disable-build-servers", "-m:1"], tree.out, **quiet)
    assert built.returncode == 0, built.stdout
    ran = run([dotnet, "Com.Acme.App/bin/Debug/net10.0/Com.Acme.App.dll"], tree.out)
    assert ran.stdout == "near top\n", ran.stderr


MONEY = """import java.math.*;
import java.util.*;
public class Main {
    static BigDecimal find(boolean exists) { return exists ? BigDecimal.TEN : null; }
    public static void main(String[] args) {
        List<BigDecimal> prices = new ArrayList<>(List.of(new BigDecimal("19.99"), BigDecimal.valueOf(5)));
        Collections.sort(prices);
        BigDecimal sum = prices.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal half = sum.divide(BigDecimal.TWO, 2, RoundingMode.HALF_UP);
        System.out.println(prices + " " + half + " " + BigDecimal.ONE.setScale(2) + " " + (find(false) == null));
    }
}"""


def test_big_decimal_can_be_decimal(tree, dotnet_root):
    tree.write({"Main.java": MONEY, "j2cs.toml": 'big_decimal = "decimal"'}).translate()
    assert "<decimal> prices" in tree.text("Main.cs")
    assert Dotnet().compile(tree.out, "Program") == []
    assert run(Dotnet().command(), tree.out, LC_ALL="de_DE.UTF-8").stdout == "[5, 19.99] 12.50 1.00 true\n"
