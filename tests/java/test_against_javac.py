import shutil
import subprocess
from pathlib import Path

from j2cs.catalog.declarations import OBSOLETE, STATIC
from j2cs.catalog.java import find, signature
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.java.batch import resolve_path
from j2cs_training.catalogs.java import build_java_catalog

ROOT = Path(__file__).parents[2]


def test_every_use_is_what_javac_resolves(bundle, java_home, tmp_path):
    for source in (Path(__file__).with_name("Features.java"), *(ROOT / "examples").glob("*.java")):
        shutil.copy(source, tmp_path)
    command = [java_home / "bin/java", ROOT / "benchmarks/JavacOracle.java", tmp_path]
    rows = [row.split("\t") for row in subprocess.check_output(command, text=True).splitlines()]
    expected = {(file, int(line), int(character)): api for file, line, character, api, _ in rows}
    ours = {
        (found.file, u.line, u.character): u.api for found in resolve_path(bundle.java, tmp_path) for u in found.uses
    }
    assert len(expected) > 150
    assert {place: ours.get(place, "-") for place in expected} == expected


def test_the_catalog_has_what_a_jdk_exports(java_home):
    catalog = Catalog(encode_catalog(build_java_catalog(java_home)))
    assert 52_000 < sum(1 + len(declaration.members) for declaration in catalog) < 54_000
    assert "java.lang.AbstractStringBuilder" not in catalog
    assert "sun.nio.ch.Net" not in catalog
    assert find(catalog, "java.lang.StringBuilder#length()")
    assert find(catalog, "java.time.DayOfWeek#values()").flags & STATIC
    assert find(catalog, "java.util.Date#getYear()").flags & OBSOLETE
    merge = find(catalog, "java.util.Map#merge(java.lang.Object,java.lang.Object,java.util.function.BiFunction)")
    assert (
        signature(merge) == "Map.merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> remappingFunction)"
    )
