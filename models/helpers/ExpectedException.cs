using System;
using System.Collections.Generic;
using Xunit;

namespace J2cs;

/// <summary>JUnit 4's rule: a test says midway what it is about to throw.</summary>
public sealed class ExpectedException
{
    private readonly List<Action<Exception>> checks = [];

    public void Expect(Type type) => checks.Add(error => Assert.True(type.IsInstanceOfType(error), $"Expected {type.Name}, but got {error}"));
    public void ExpectMessage(string part) => checks.Add(error => Assert.True(error.Message.Contains(part), $"Expected \"{part}\" in \"{error.Message}\""));

    public void Check(Action test)
    {
        try
        {
            test();
        }
        catch (Exception error) when (checks.Count > 0)
        {
            checks.ForEach(check => check(error));
            return;
        }
        Assert.True(checks.Count == 0, "Expected an exception.");
    }
}
