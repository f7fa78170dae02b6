import pytest

from j2cs.csharp.preprocessor import active_code


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#if NET8_0_OR_GREATER;a;#else;b;#endif;c", "a c"),
        ("#if NETFRAMEWORK;a;#elif !X && (DEBUG || Y) // why;b;#elif true;c;#else;d;#endif", "b"),
        ("#if X == false;a;#endif", "a"),
        ("#if X;#if NET;a;#else;b;#endif;c;#else;d;#endif", "d"),
        ("#define X;#undef DEBUG;#if X && !DEBUG;a;#endif", "a"),
        ("  #region it's here;a;  #endregion", "a"),
        ('#if X;@";#endif;a', "a"),
        ('@";#if X;" a', '@" #if X " a'),
        ("/*;#if X;*/ a", "/* #if X */ a"),
        ("#endif;#if ((;a;#else;b", "b"),
    ],
)
def test_only_active_code_is_left_in_its_place(source, expected, newline):
    written = source.replace(";", newline).encode()
    active = active_code(written)
    assert active.decode().split() == expected.split()
    assert all(kept in (original, ord(" ")) for kept, original in zip(active, written, strict=True))
