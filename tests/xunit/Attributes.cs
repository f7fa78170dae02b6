// The attributes and fixtures of the stand-in for xUnit v3.
#nullable enable
using System;

namespace Xunit;

[AttributeUsage(AttributeTargets.Method)]
public class FactAttribute : Attribute
{
    public string? DisplayName { get; set; }
    public string? Skip { get; set; }
    public int Timeout { get; set; }
}

[AttributeUsage(AttributeTargets.Method)]
public class TheoryAttribute : FactAttribute;

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class InlineDataAttribute(params object?[]? data) : Attribute
{
    public object?[] Data { get; } = data ?? [null];
}

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public sealed class MemberDataAttribute(string memberName, params object?[] arguments) : Attribute
{
    public string MemberName => memberName;
    public object?[] Arguments => arguments;
    public Type? MemberType { get; set; }
}

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Class | AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class TraitAttribute(string name, string value) : Attribute
{
    public string Name => name;
    public string Value => value;
}

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class CollectionBehaviorAttribute : Attribute
{
    public bool DisableTestParallelization { get; set; }
}

public interface IClassFixture<TFixture> where TFixture : class;
