import re

import pytest

IMPORTS = "".join(f"import java.util.{package}*;" for package in ("", "stream.", "concurrent.", "concurrent.locks."))
PARAMETERS = (
    "Stream<String> s, int n, long big, double x, TimeUnit unit, CountDownLatch latch, ReadWriteLock both, "
    "List<CompletableFuture<Integer>> all, CompletableFuture<Integer> one"
)


@pytest.fixture(scope="module")
def printed(translate):
    def translated(expression):
        java = f"{IMPORTS} class A {{ static Object f({PARAMETERS}) {{ return {expression}; }} }}"
        return translate(java)

    return translated


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ("s.sorted(Comparator.comparing(String::length))", "s.OrderBy(x2 => x2.Length)"),
        (
            "s.sorted(Comparator.comparingInt((String w) -> w.length()).reversed().thenComparing(w -> w))",
            "s.OrderByDescending(w => w.Length).ThenBy(w => w, StringComparer.Ordinal)",
        ),
        ("s.sorted((a, b) -> a.length() - 1)", "s.Order(Comparer<string>.Create((a, b) => a.Length - 1))"),
        ("s.limit(3)", "s.Take(3)"),
        ("s.limit(n)", "s.Take(..n)"),
        ("s.limit(big)", "s.Take(..int.CreateSaturating(big))"),
        ("s.limit((long) x)", "s.Take(..int.CreateSaturating((long)x))"),
        ("IntStream.rangeClosed(2, 5)", "Enumerable.Range(2, 4)"),
        ("s.toArray(String[]::new)", "s.ToArray()"),
        ("s.toArray(Object[]::new)", "s.Cast<object>().ToArray()"),
        ("s.collect(Collectors.joining())", 'string.Concat(s.Select(text => text ?? "null"))'),
        ("latch.await(5, TimeUnit.SECONDS)", "latch.Wait(TimeSpan.FromSeconds(5))"),
        ("latch.await(30, TimeUnit.DAYS)", "latch.Wait(TimeUnit.DAYS.ToTimeout(30L))"),
        ("latch.await(5, unit)", "latch.Wait(unit.ToTimeout(5L))"),
        ("TimeUnit.NANOSECONDS.toMillis(big)", "big / 1_000_000"),
        ("TimeUnit.MINUTES.toSeconds(2)", "2L * 60"),
        ("TimeUnit.MINUTES.toSeconds(big)", "TimeUnits.Convert(big, TimeUnit.MINUTES, TimeUnit.SECONDS)"),
        ("both.readLock().tryLock()", "both.TryEnterReadLock(0)"),
        ("CompletableFuture.allOf(all.stream().toArray(CompletableFuture[]::new))", "Futures.AllOf(all)"),
    ],
)
def test_an_expression_reads_as_plain_csharp(printed, java, expected):
    code = re.search(r"return (.*);", printed(java).code, re.DOTALL)[1]
    assert re.sub(r"\n\s*", "", code) == expected


@pytest.mark.parametrize(("test", "todos"), [("value == null", 1), ("e == null", 0)])
def test_a_handler_that_expects_null_for_a_number_is_flagged(printed, test, todos):
    assert len(printed(f"one.handle((value, e) -> {test} ? 1 : 2)").todos) == todos
