import random
import re
from pathlib import Path

import pytest

from j2cs.catalog.dotnet import find
from j2cs.csharp.project import Project

SAMPLE = Path(__file__).parents[2] / "benchmarks" / "roslyn_oracle.cs"


@pytest.mark.parametrize(
    "code",
    [
        "(s" + " + 1" * 3000 + ").$0Trim();",
        "s" + ".Trim()" * 3000 + ".$0Trim();",
        "s" + "?.Trim()" * 3000 + "?.$0Trim();",
        "(" + "s == null ? s : " * 3000 + "s).$0Trim();",
        "if (true) { } else " * 3000 + "s.$0Trim();",
        "_ = " + "(" * 3000 + "s" + ")" * 3000 + "; s.$0Trim();",
        "{" * 3000 + "}" * 3000 + "s.$0Trim();",
        "args" + ".Select(x => (x, x))" * 100 + ".Select(x => s.$0Trim());",
        "int F(Func<int, int> f) => 0; int F(Func<long, int> f) => 0;"
        + "F(x => " * 40
        + "0"
        + ")" * 40
        + ";s.$0Trim();",
        "new A().ToString(); s.$0Trim(); class A : B { } class B : A { }",
        "A<int> a; a.Select(x => x); s.$0Trim(); interface A<T> : A<List<T>>, A<T[]> { }",
        "new A.C().ToString(); s.$0Trim(); class A : A.B { }",
        "void F<T, U>(T t) where T : U where U : T { t.ToString(); s.$0Trim(); }",
    ],
    ids=lambda code: code[:30],
)
def test_generated_and_cyclic_code_is_followed_to_its_end(api_at, code):
    assert api_at("string s;" + code) == "String.Trim"


@pytest.mark.parametrize("seed", range(100))
def test_broken_code_gives_only_real_apis(bundle, seed):
    generator = random.Random(seed)
    tokens = re.findall(rb"\w+|\s+|.", SAMPLE.read_bytes())
    for _ in range(generator.randrange(1, 40)):
        start = generator.randrange(len(tokens))
        tokens[start : start + generator.randrange(4)] = generator.choices(tokens, k=generator.randrange(3))
    source = b"".join(tokens)
    for use in Project(bundle.dotnet, {"Main.cs": source}).uses("Main.cs"):
        assert find(bundle.dotnet, use.api)
        assert 0 <= use.start < use.end <= len(source)
