using System;
using System.Globalization;

namespace J2cs;

public static partial class Java
{
    /// <summary>The text that Java gives for a value whose type is known only at run time.</summary>
    public static string Text(object? value) => value switch
    {
        null => "null",
        bool truth => truth ? "true" : "false",
        IFormattable formattable => formattable.ToString(null, CultureInfo.InvariantCulture),
        _ => value.ToString() ?? "null",
    };
}
