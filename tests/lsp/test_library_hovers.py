async def test_a_hover_names_the_package_and_how_its_recipe_was_checked(start_editor):
    editor = await start_editor()
    hover = await editor.hover_mark("class A { void f(int n) { org.junit.Assert.assert$0Equals(3, n); } }")
    assert "using Xunit;\nAssert.Equal(3, n)" in hover
    assert "NuGet `xunit.v3`" in hover
    assert "declarations, not run on xUnit" in hover
    assert "learn.microsoft.com" not in hover
