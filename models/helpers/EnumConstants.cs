using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>A constant of an enum that has members.</summary>
public interface IEnumConstant
{
    string Name();
    int Ordinal();
}

/// <summary>An enum that has members. Its constants are the class's first static fields.</summary>
public abstract class EnumClass<T> : IEnumConstant, IComparable<T> where T : EnumClass<T>
{
    private static readonly List<T> Constants = [];
    private static readonly string[] Names = [.. typeof(T).GetFields(BindingFlags.Public | BindingFlags.Static).OrderBy(field => field.MetadataToken).Select(NameInJava)];
    private readonly int ordinal = Constants.Count;

    protected EnumClass() => Constants.Add((T)this);

    public static T ValueOf(string name) => Array.Find(Values(), each => each.Name() == name) ?? throw new ArgumentException($"No enum constant {typeof(T).Name}.{name}");
    public string Name() => Names[ordinal];
    public int Ordinal() => ordinal;
    public Type GetDeclaringClass() => typeof(T);
    public int CompareTo(T? other) => ordinal - other!.ordinal;
    public override string ToString() => Name();

    public static T[] Values()
    {
        RuntimeHelpers.RunClassConstructor(typeof(T).TypeHandle);
        return [.. Constants];
    }

    // A constant that had the name of its class or of a member has an underscore added.
    private static string NameInJava(FieldInfo field) =>
        field.Name is [.. var plain, '_'] && (plain == typeof(T).Name || typeof(T).GetMember(plain, BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance).Length > 0) ? plain : field.Name;
}

// A Java enum is a C# enum, or, if it has members, an EnumClass.
public static partial class Java
{
    /// <summary>The Java name of a constant of any enum.</summary>
    public static string EnumName(object constant) => constant switch
    {
        IEnumConstant own => own.Name(),
        not Enum => constant.GetType().GetMethod("Name", [])?.Invoke(constant, null) as string ?? $"{constant}",
        _ when IsFromLibrary(constant.GetType()) => Regex.Replace($"{constant}", "(?<=[a-z])(?=[A-Z])", "_").ToUpperInvariant(),
        _ => $"{constant}",
    };

    /// <summary>The Java ordinal of a constant of any enum.</summary>
    public static int EnumOrdinal(object constant) => constant switch
    {
        IEnumConstant own => own.Ordinal(),
        DayOfWeek day => ((int)day + 6) % 7,
        Enum => Array.IndexOf(Enum.GetValues(constant.GetType()), constant),
        _ => (int)constant.GetType().GetMethod("Ordinal", [])!.Invoke(constant, null)!,
    };

    /// <summary>The constant that has exactly this Java name.</summary>
    public static object EnumConstant(Type type, string name)
    {
        var constants = type.IsEnum ? Enum.GetValues(type) : (Array)type.GetMethod("Values", BindingFlags.Public | BindingFlags.Static | BindingFlags.FlattenHierarchy, [])!.Invoke(null, null)!;
        return constants.Cast<object>().FirstOrDefault(constant => EnumName(constant) == name)
            ?? throw new ArgumentException($"No enum constant {name}");
    }
}
