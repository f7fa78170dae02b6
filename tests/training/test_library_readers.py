"""What is read from source must be what is read from the compiler's output."""

import random
import subprocess
import zipfile

import pytest

from j2cs.catalog.declarations import FINAL
from j2cs.errors import UserError
from j2cs_training.catalogs.jars import read_jar
from j2cs_training.libraries.declaring import declare
from j2cs_training.libraries.plan import LibraryPlan

JAVA = """package p;
import java.util.*;
abstract class Hidden<V> { public V lent(V value) { return value; } }
public class Box<K extends Comparable<K>, V> extends Hidden<V> implements Iterable<K> {
    public static final long BIG = 1L << 40;
    protected double[][] grid;
    int unseen;
    public Box(K key, V... values) { }
    public <T extends Number & Runnable> Map.Entry<? super K, T[]> pick(List<? extends T> from, long n, T or) {
        Runnable task = () -> { };
        return new Object() { Map.Entry<K, T[]> none; }.none;
    }
    @Deprecated public Iterator<K> iterator() { return null; }
    public class Lid { public Lid(int größe) { } public K key() { return null; } }
    public Lid lid() { return null; }
    private static class Secret { public static class Inner { } }
    public enum Size { SMALL { }, LARGE }
    public record Pair(int left, String right) { }
    public interface Opener { default void open(Box<?, ?> box) { } }
}
"""
CSHARP = """using System;
using System.Collections.Generic;
using Names = System.Collections.Generic.List<string>;
namespace P {
    /// <summary>Holds <see cref="T:System.String"/> keys.</summary>
    public partial class Box<K, V> : List<K> where K : IComparable<K> {
        public const long Big = 1L << 40;
        protected double[,] grid, spare;
        internal int unseen;
        public Box(K key, params V[] values) { }
        /// <summary>Picks one.</summary>
        public virtual T Pick<T>(IEnumerable<T> from, ref int n, out K key, long? limit = null) { throw null; }
        public V this[K key, int n] { get => default; private set { } }
        public event Action<K> Opened;
        public static Box<K, V> operator -(Box<K, V> box) => box;
        public static implicit operator string(Box<K, V> box) => "";
        public class Lid<U> { public (K, U) Both(Names names) => default; }
#if EXTRA
        public void Extra() { }
#endif
    }
    partial class Box<K, V> { [Obsolete] public string Label { get; set; } }
    public abstract class Shape { public abstract int Sides { get; } }
    public interface IOpener { void Open(Shape shape); }
    public delegate bool Test(string text);
    public enum Size { Small, Large }
    public static class Sizes { public static int Grams(this Size size) => 0; }
    class Secret { public class Inner { } }
}
"""


def declared(bundle, **plan):
    [found] = declare([LibraryPlan("box", **plan)], bundle.java.platform, bundle.dotnet.platform, lambda _: None)
    return found


def shapes(side, ignored_flags=0):
    """Generated parameters have other names in a class file, so names are left out."""
    return {
        api: shape
        for type_ in side.types
        for api, shape in [
            (type_.id, (type_.kind, type_.flags, type_.type_parameters, type_.supertypes[:1])),
            *(
                (
                    m.id,
                    (
                        m.kind,
                        m.flags & ~ignored_flags,
                        m.type,
                        [(p.type, p.modifier, p.optional) for p in m.parameters],
                    ),
                )
                for m in type_.members
            ),
        ]
    }


@pytest.fixture(scope="module")
def jar(tmp_path_factory, java_home):
    folder = tmp_path_factory.mktemp("jar")
    (folder / "Box.java").write_text(JAVA, "utf-8")
    subprocess.run([java_home / "bin" / "javac", "-g", "-d", folder, folder / "Box.java"], check=True)
    with zipfile.ZipFile(folder / "box.jar", "w") as archive:
        for file in folder.glob("p/*.class"):
            archive.write(file, f"p/{file.name}")
    return folder / "box.jar"


def test_a_jar_declares_what_its_source_does(bundle, jar):
    compiled, written = (declared(bundle, java=str(path)).java for path in (jar, jar.parent))
    assert shapes(compiled, FINAL) == shapes(written, FINAL)
    names = {member.id: [p.name for p in member.parameters] for type_ in compiled.types for member in type_.members}
    assert names["p.Box#pick(java.util.List,long,java.lang.Number)"] == ["from", "n", "or"]
    assert names["p.Box.Lid#<init>(int)"] == ["größe"]
    assert "p.Box#lent(java.lang.Object)" in names
    assert not [api for api in shapes(compiled) if "Secret" in api or "unseen" in api or "Hidden" in api]


def test_damage_to_a_class_file_is_a_users_error_or_does_no_harm(jar, tmp_path):
    chance, refused = random.Random(0), 0
    with zipfile.ZipFile(jar) as archive:
        whole = archive.read("p/Box.class")
    for _ in range(200):
        damaged = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        with zipfile.ZipFile(tmp_path / "bad.jar", "w") as archive:
            archive.writestr("p/Box.class", bytes(damaged))
        try:
            read_jar(tmp_path / "bad.jar")
        except UserError:
            refused += 1
    assert 50 < refused < 200


def test_an_assembly_declares_what_its_source_does(bundle, dotnet_root, tmp_path):
    (tmp_path / "Box.cs").write_text(CSHARP)
    compiler = max(dotnet_root.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    references = [
        f"-r:{dll}" for dll in max(dotnet_root.glob("packs/*.NETCore.App.Ref/10.*/ref/*")).glob("System.*.dll")
    ]
    options = ["-t:library", "-d:EXTRA", "-out:Box.dll", "-doc:Box.xml", *references]
    subprocess.run([dotnet_root / "dotnet", compiler, *options, "Box.cs"], cwd=tmp_path, check=True)
    compiled, written = (
        declared(bundle, csharp=str(path), define="EXTRA") for path in (tmp_path / "Box.dll", tmp_path)
    )
    assert shapes(compiled.dotnet, FINAL) == shapes(written.dotnet, FINAL)
    assert "P.Box`2.Extra" in shapes(written.dotnet)
    assert compiled.library().summaries == written.library().summaries
    assert written.library().summaries["P.Box`2"] == "Holds String keys."
    assert not declared(bundle, csharp=str(tmp_path), shipped=True).library().summaries


def test_tests_are_left_out_and_filters_keep_what_a_type_needs(bundle, tmp_path):
    classes = {
        "src/main/a/test/Kit": "",
        "src/test/a/Check": "",
        "a/Base": "",
        "b/Used": "extends a.Base",
        "b/Spare": "",
    }
    for path, header in classes.items():
        folder, _, name = path.removeprefix("src/main/").removeprefix("src/test/").rpartition("/")
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{path}.java").write_text(
            f"package {folder.replace('/', '.')}; public class {name} {header} {{ }}"
        )

    def ids(**filters):
        return [type_.id for type_ in declared(bundle, java=str(tmp_path), **filters).java.types]

    assert ids() == ["a.Base", "a.test.Kit", "b.Spare", "b.Used"]
    assert ids(include="b", exclude="*.Spare") == ["a.Base", "b.Used"]
    with pytest.raises(UserError, match="no public type that `include = 'c'` names"):
        ids(include="c")


def test_a_sources_jar_is_read_as_source(bundle, tmp_path):
    with zipfile.ZipFile(tmp_path / "box-sources.jar", "w") as archive:
        archive.writestr("p/Box.java", JAVA)
    assert "p.Box#lid()" in shapes(declared(bundle, java=str(tmp_path)).java)
