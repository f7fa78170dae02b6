using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace J2cs;

// A Java enum is a C# enum, or, if it has members, a class with Name, Ordinal and Values.
public static partial class Java
{
    /// <summary>The Java name of a constant of any enum.</summary>
    public static string EnumName(object constant) => constant switch
    {
        not Enum => constant.GetType().GetMethod("Name", [])?.Invoke(constant, null) as string ?? $"{constant}",
        _ when IsFromLibrary(constant.GetType()) => Regex.Replace($"{constant}", "(?<=[a-z])(?=[A-Z])", "_").ToUpperInvariant(),
        _ => $"{constant}",
    };

    /// <summary>The Java ordinal of a constant of any enum.</summary>
    public static int EnumOrdinal(object constant) => constant switch
    {
        DayOfWeek day => ((int)day + 6) % 7,
        Enum => Array.IndexOf(Enum.GetValues(constant.GetType()), constant),
        _ => (int)constant.GetType().GetMethod("Ordinal", [])!.Invoke(constant, null)!,
    };

    /// <summary>The constant that has exactly this Java name.</summary>
    public static object EnumConstant(Type type, string name)
    {
        var constants = type.IsEnum ? Enum.GetValues(type) : (Array)type.GetMethod("Values", [])!.Invoke(null, null)!;
        return constants.Cast<object>().FirstOrDefault(constant => EnumName(constant) == name)
            ?? throw new ArgumentException($"No enum constant {name}");
    }
}
