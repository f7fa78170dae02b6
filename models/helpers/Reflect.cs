using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>Reflection in Java's terms: its names, its erased generics, and exceptions for what is missing.</summary>
public static class Reflect
{
    private const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    private const BindingFlags Inherited = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.FlattenHierarchy;

    private static readonly Dictionary<Type, (string Keyword, string Code, string Box)> Primitives = new()
    {
        [typeof(bool)] = ("boolean", "Z", "Boolean"),
        [typeof(byte)] = ("byte", "B", "Byte"),
        [typeof(char)] = ("char", "C", "Character"),
        [typeof(short)] = ("short", "S", "Short"),
        [typeof(int)] = ("int", "I", "Integer"),
        [typeof(long)] = ("long", "J", "Long"),
        [typeof(float)] = ("float", "F", "Float"),
        [typeof(double)] = ("double", "D", "Double"),
    };

    private static readonly Dictionary<Type, string> JdkNames = new()
    {
        [typeof(void)] = "void",
        [typeof(object)] = "java.lang.Object",
        [typeof(string)] = "java.lang.String",
        [typeof(StringBuilder)] = "java.lang.StringBuilder",
        [typeof(IFormattable)] = "java.lang.Number",
        [typeof(Type)] = "java.lang.Class",
        [typeof(IComparable<>)] = "java.lang.Comparable",
        [typeof(IEnumerable<>)] = "java.lang.Iterable",
        [typeof(ICollection<>)] = "java.util.Collection",
        [typeof(IList<>)] = "java.util.List",
        [typeof(List<>)] = "java.util.ArrayList",
        [typeof(ISet<>)] = "java.util.Set",
        [typeof(HashSet<>)] = "java.util.HashSet",
        [typeof(SortedSet<>)] = "java.util.TreeSet",
        [typeof(IDictionary<,>)] = "java.util.Map",
        [typeof(KeyValuePair<,>)] = "java.util.Map$Entry",
        [typeof(Dictionary<,>)] = "java.util.HashMap",
        [typeof(OrderedDictionary<,>)] = "java.util.LinkedHashMap",
        [typeof(SortedDictionary<,>)] = "java.util.TreeMap",
        [typeof(BigInteger)] = "java.math.BigInteger",
        [typeof(DateOnly)] = "java.time.LocalDate",
        [typeof(TimeOnly)] = "java.time.LocalTime",
        [typeof(DateTime)] = "java.time.LocalDateTime",
        [typeof(TimeSpan)] = "java.time.Duration",
        [typeof(Guid)] = "java.util.UUID",
    };

    /// <summary>Class.getName. A number is a box, unless it is a declaration's type. A library's type with no known twin keeps its .NET name.</summary>
    public static string JavaName(this Type type, bool isDeclared = false)
    {
        if (isDeclared && Primitives.TryGetValue(type, out var declared))
        {
            return declared.Keyword;
        }
        type = Erased(type);
        if (type.GetElementType() is { } element)
        {
            return "[" + (element.IsPrimitive ? Primitives[element].Code : element.IsArray ? element.JavaName() : $"L{element.JavaName()};");
        }
        if (type.IsGenericParameter)
        {
            return type.Name;
        }
        if (type.GetCustomAttribute<JavaNameAttribute>() is { } given)
        {
            return given.Name;
        }
        if (type.Namespace?.Split('.')[0] is nameof(System) or nameof(J2cs))
        {
            return Primitives.TryGetValue(type, out var primitive) ? $"java.lang.{primitive.Box}"
                : type.IsAssignableTo(typeof(Exception)) ? Java.ExceptionName(type)
                : JdkNames.GetValueOrDefault(type, type.FullName!.Split('`')[0]);
        }
        var name = type.Name.Split('`')[0] switch
        {
            "Program" or "MainProgram" when type.GetMethod("Main", Declared) != null => "Main",
            ['I', >= 'A' and <= 'Z', ..] and var prefixed when type.IsInterface => prefixed[1..],
            var plain => type.IsSubclassOf(typeof(Attribute)) && plain.EndsWith("Attribute") ? plain[..^"Attribute".Length] : plain,
        };
        return type.DeclaringType is { } outer ? $"{outer.JavaName()}${name}"
            : type.Namespace == null ? name
            : $"{string.Join('.', type.Namespace.Split('.').Select(CamelCase))}.{name}";
    }

    /// <summary>The name that the field had in Java, where constants are in capitals.</summary>
    public static string JavaName(this FieldInfo field) =>
        field.Name.StartsWith('<') ? CamelCase(field.Name[1..field.Name.IndexOf('>')])
        : field.IsStatic && (field.IsLiteral || field.IsInitOnly) && char.IsUpper(field.Name[0]) && !IsEnumConstant(field)
            ? Regex.Replace(field.Name, "(?<=[a-z0-9])(?=[A-Z])", "_").ToUpperInvariant()
        : field.Name;

    /// <summary>The name that a method, a constructor, a field or a record's component had in Java.</summary>
    public static string JavaName(this MemberInfo member) => member switch
    {
        FieldInfo field => field.JavaName(),
        ConstructorInfo => member.DeclaringType!.JavaName(),
        MethodInfo { IsSpecialName: true } accessor when member.Name[(member.Name.IndexOf('_') + 1)..] is var property =>
            member.Name.StartsWith("set_", StringComparison.Ordinal) ? "set" + Regex.Replace(property, "^Is(?=[A-Z])", "")
            : member.DeclaringType!.GetMethod("<Clone>$") != null || member.DeclaringType.IsSubclassOf(typeof(Attribute))
                || accessor.ReturnType == typeof(bool) && Regex.IsMatch(property, "^Is[A-Z]") ? CamelCase(property)
            : "get" + property,
        { Name: nameof(GetHashCode) } => "hashCode",
        { Name: nameof(GetType) } => "getClass",
        { Name: nameof(IDisposable.Dispose) } => "close",
        _ => CamelCase(member.Name),
    };

    /// <summary>A declared type as Java's class literals name it: Integer.class and int.class are both int.</summary>
    public static Type Unboxed(this Type type) => Nullable.GetUnderlyingType(type) ?? type;

    /// <summary>Class.getTypeName: an array is its element's name and brackets.</summary>
    public static string TypeName(this Type type, bool isDeclared = false) =>
        type.GetElementType() is { } element ? element.TypeName(isDeclared: true) + "[]" : type.JavaName(isDeclared);

    /// <summary>Type.getTypeName, which has the type arguments.</summary>
    public static string GenericName(this Type type) =>
        type.IsConstructedGenericType && Nullable.GetUnderlyingType(type) == null
            ? $"{type.JavaName()}<{string.Join(", ", type.GetGenericArguments().Select(GenericName))}>"
            : type.TypeName();

    /// <summary>Class.getSimpleName.</summary>
    public static string SimpleName(this Type type, bool isDeclared = false) =>
        type.IsAnonymous() ? "" : type.TypeName(isDeclared).Split('.', '$')[^1];

    /// <summary>Class.getPackageName.</summary>
    public static string PackageName(this Type type) => string.Join('.', type.TypeName().Split('.')[..^1]);

    /// <summary>Whether this was an anonymous class, which is named for its supertype.</summary>
    public static bool IsAnonymous(this Type type) => type.IsNested && Regex.IsMatch(type.Name, "^Anonymous[A-Z]");

    /// <summary>Class.forName.</summary>
    public static Type TypeNamed(string name, bool initialises = true)
    {
        if (name is ['[', .. var element])
        {
            var primitive = Primitives.Keys.FirstOrDefault(type => Primitives[type].Code == element);
            return (primitive ?? TypeNamed(element is ['L', .. var named, ';'] ? named : element is ['[', ..] ? element : throw new TypeLoadException(name), false)).MakeArrayType();
        }
        var own = AppDomain.CurrentDomain.GetAssemblies().Where(assembly => assembly.GetName().Name?.Split('.')[0] is not (nameof(System) or nameof(Microsoft)));
        var known = JdkNames.Keys.Concat(Primitives.Keys).Concat(own.SelectMany(assembly => assembly.GetTypes()));
        var found = known.FirstOrDefault(type => type.JavaName() == name) ?? throw new TypeLoadException(name);
        if (initialises)
        {
            RuntimeHelpers.RunClassConstructor(found.TypeHandle);
        }
        return found;
    }

    /// <summary>IsAssignableFrom, with type arguments erased as in Java.</summary>
    public static bool IsRawAssignableFrom(this Type type, Type? other)
    {
        if (other == null)
        {
            return false;
        }
        (type, other) = (Erased(type), Erased(other));
        return type == typeof(IFormattable) ? other == type || other == typeof(BigInteger) || other.IsAssignableTo(type) && other.IsAssignableTo(typeof(IConvertible)) && !other.IsEnum && other != typeof(char) && other != typeof(DateTime)
            : !type.IsGenericType ? type.IsAssignableFrom(other)
            : !other.IsArray && other != typeof(string) && Lineage(other).Concat(other.GetInterfaces()).Any(each => Erased(each) == type);
    }

    /// <summary>Class.cast, for a class that is known only at run time.</summary>
    public static object? Checked(this Type type, object? value) =>
        value == null || type.IsRawAssignableFrom(value.GetType()) ? value
        : throw new InvalidCastException($"Cannot cast {value.GetType().JavaName()} to {type.JavaName()}");

    /// <summary>The interfaces that no base type or other interface brings.</summary>
    public static Type[] DirectInterfaces(this Type type) =>
        [.. type.GetInterfaces()
            .Except(type.GetInterfaces().Append(type.BaseType).SelectMany(parent => parent?.GetInterfaces() ?? []))
            .Where(each => Erased(each) != typeof(IEquatable<>))];

    /// <summary>Whether this was a Java enum with members of its own, which becomes a class.</summary>
    public static bool IsEnumClass(this Type type) => type.BaseType?.Name == "EnumClass`1";

    /// <summary>Class.getEnumConstants: null if the type is no enum.</summary>
    public static T[]? EnumConstants<T>(this Type type) =>
        type.IsEnum ? [.. Enum.GetValues(type).Cast<T>()]
        : type.IsEnumClass() ? [.. ((Array)type.BaseType!.GetMethod("Values", [])!.Invoke(null, null)!).Cast<T>()]
        : null;

    /// <summary>Class.getRecordComponents: null if the type is no record.</summary>
    public static PropertyInfo[]? RecordComponents(this Type type) =>
        type.GetMethod("<Clone>$") == null ? null : type.GetProperties(BindingFlags.Instance | BindingFlags.Public | BindingFlags.DeclaredOnly);

    /// <summary>Class.getFields.</summary>
    public static FieldInfo[] PublicFields(this Type type) => [.. type.GetFields(Inherited).Where(field => !field.IsSpecialName)];

    /// <summary>Class.getDeclaredFields, in the order of the source.</summary>
    public static FieldInfo[] DeclaredFields(this Type type) =>
        [.. type.GetFields(Declared).Where(field => !field.IsSpecialName).OrderBy(field => field.MetadataToken)];

    /// <summary>Class.getField, by Java's name.</summary>
    public static FieldInfo PublicField(this Type type, string name) => FieldAmong(type.PublicFields(), name);

    /// <summary>Class.getDeclaredField, by Java's name.</summary>
    public static FieldInfo DeclaredField(this Type type, string name) => FieldAmong(type.DeclaredFields(), name);

    /// <summary>Class.getMethods.</summary>
    public static MethodInfo[] PublicMethods(this Type type) =>
        [.. (type.IsInterface ? type.GetInterfaces() : []).Prepend(type).SelectMany(each => each.GetMethods(Inherited)).Where(IsInJava)];

    /// <summary>Class.getDeclaredMethods.</summary>
    public static MethodInfo[] DeclaredMethods(this Type type) => [.. type.GetMethods(Declared).Where(IsInJava)];

    /// <summary>Class.getMethod, by Java's name.</summary>
    public static MethodInfo PublicMethod(this Type type, string name, params Type[]? parameters) =>
        MethodAmong(type.PublicMethods(), type, name, parameters);

    /// <summary>Class.getDeclaredMethod, by Java's name.</summary>
    public static MethodInfo DeclaredMethod(this Type type, string name, params Type[]? parameters) =>
        MethodAmong(type.DeclaredMethods(), type, name, parameters);

    /// <summary>Class.getConstructor.</summary>
    public static ConstructorInfo PublicConstructor(this Type type, params Type[]? parameters) =>
        MethodAmong(type.GetConstructors(), type, "<init>", parameters);

    /// <summary>Class.getDeclaredConstructor.</summary>
    public static ConstructorInfo DeclaredConstructor(this Type type, params Type[]? parameters) =>
        MethodAmong(type.GetConstructors(Declared & ~BindingFlags.Static), type, "<init>", parameters);

    /// <summary>The bits of java.lang.reflect.Modifier for a C# declaration.</summary>
    public static int Modifiers(this MemberInfo member)
    {
        static int Bit(bool isSet, int bit) => isSet ? bit : 0;
        return member switch
        {
            Type type => Bit(type.IsPublic || type.IsNestedPublic, 1) | Bit(type.IsNestedPrivate, 2) | Bit(type.IsNested, 8)
                | Bit(type.IsSealed && !type.IsAbstract, 16) | Bit(type.IsInterface, 512) | Bit(type.IsAbstract && !type.IsSealed, 1024),
            FieldInfo field => Bit(field.IsPublic, 1) | Bit(field.IsPrivate, 2) | Bit(field.IsFamily || field.IsFamilyOrAssembly, 4)
                | Bit(field.IsStatic, 8) | Bit(field.IsInitOnly || field.IsLiteral, 16)
                | Bit(field.GetRequiredCustomModifiers().Contains(typeof(IsVolatile)), 64) | Bit(field.IsDefined(typeof(NonSerializedAttribute)), 128),
            MethodBase method => Bit(method.IsPublic, 1) | Bit(method.IsPrivate, 2) | Bit(method.IsFamily || method.IsFamilyOrAssembly, 4)
                | Bit(method.IsStatic, 8) | Bit(method.IsAbstract, 1024),
            _ => 0,
        };
    }

    /// <summary>A field's or an element's value as a number of the same or a wider type. A byte is signed.</summary>
    public static T Widened<T>(object? value) where T : INumber<T> => value switch
    {
        T same => same,
        byte number => T.CreateChecked((sbyte)number),
        char or short when typeof(T) != typeof(short) => T.CreateChecked(((IConvertible)value).ToInt32(null)),
        int number when typeof(T) != typeof(short) => T.CreateChecked(number),
        long number when typeof(T) == typeof(float) || typeof(T) == typeof(double) => T.CreateChecked(number),
        float number when typeof(T) == typeof(double) => T.CreateChecked(number),
        _ => throw new ArgumentException($"The value cannot be widened to {typeof(T).Name}."),
    };

    /// <summary>Modifier.toString.</summary>
    public static string ModifierText(int modifiers)
    {
        (int Bit, string Word)[] words =
        [
            (1, "public"), (4, "protected"), (2, "private"), (1024, "abstract"), (8, "static"), (16, "final"), (128, "transient"),
            (64, "volatile"), (32, "synchronized"), (256, "native"), (2048, "strictfp"), (512, "interface"),
        ];
        return string.Join(' ', words.Where(each => (modifiers & each.Bit) != 0).Select(each => each.Word));
    }

    private static FieldInfo FieldAmong(FieldInfo[] fields, string name) =>
        fields.FirstOrDefault(field => field.Name == name || field.JavaName() == name)
        ?? fields.FirstOrDefault(field => field.IsStatic && field.Name.Equals(name.Replace("_", ""), StringComparison.OrdinalIgnoreCase))
        ?? throw new MissingFieldException(name);

    private static T MethodAmong<T>(T[] methods, Type type, string name, Type[]? parameters) where T : MethodBase =>
        methods.FirstOrDefault(each => (each.IsConstructor || each.Name == name || each.JavaName() == name) && Takes(each, parameters))
        ?? throw new MissingMethodException(
            $"{type.JavaName()}.{name}({string.Join(',', (parameters ?? []).Select(each => each.JavaName(isDeclared: true)))})");

    private static bool IsInJava(MethodInfo method) =>
        !Regex.IsMatch(method.Name, "^(<|op_|(get_EqualityContract|PrintMembers|Deconstruct)$)")
        && !(method.Name.StartsWith("set_", StringComparison.Ordinal) && method.DeclaringType!.GetMethod("<Clone>$") != null)
        && !(method.DeclaringType == typeof(object) && method.IsStatic)
        && (method.DeclaringType != typeof(Enum) || method.GetBaseDefinition().DeclaringType == typeof(object) || method.Name == nameof(Enum.CompareTo));

    private static bool Takes(MethodBase method, Type[]? parameters) =>
        method.GetParameters().Select(each => each.ParameterType.IsGenericParameter ? typeof(object) : Erased(each.ParameterType))
            .SequenceEqual((parameters ?? []).Select(Erased));

    private static Type Erased(Type type) => Nullable.GetUnderlyingType(type) ?? (type.IsGenericType ? type.GetGenericTypeDefinition() : type);

    private static IEnumerable<Type> Lineage(Type? type) => type == null ? [] : Lineage(type.BaseType).Prepend(type);

    private static bool IsEnumConstant(FieldInfo field) =>
        field.FieldType == field.DeclaringType && (field.FieldType.IsEnum || field.FieldType.IsEnumClass());

    private static string CamelCase(string name) => char.ToLowerInvariant(name[0]) + name[1..];
}

/// <summary>Java's class path resources: embedded in the assembly, or copied to the output folder.</summary>
public static class Resources
{
    /// <summary>A name that does not start with a slash is relative to the class's package.</summary>
    public static string PathOf(Type type, string name) =>
        (name.StartsWith('/') ? name : $"{type.PackageName().Replace('.', '/')}/{name}").TrimStart('/');

    /// <summary>The file in the output folder, or null.</summary>
    public static Uri? Find(string name) =>
        Path.Join(AppContext.BaseDirectory, name) is var path && Path.Exists(path) ? new Uri(new Uri(path).AbsoluteUri) : null;

    /// <summary>The resource that is embedded under that logical name or MSBuild's default one, else the file, else null.</summary>
    public static Stream? Open(Assembly? assembly, string name) =>
        assembly?.GetManifestResourceStream(name)
        ?? assembly?.GetManifestResourceStream($"{assembly.GetName().Name}.{name.Replace('/', '.')}")
        ?? (Find(name) is { } file && File.Exists(file.LocalPath) ? File.OpenRead(file.LocalPath) : null);

    /// <summary>Java's ServiceLoader: an instance of each class that the service's file in META-INF/services names.</summary>
    public static IEnumerable<T> Services<T>(Type service, Assembly? assembly = null)
    {
        using var reader = new StreamReader(Open(assembly ?? service.Assembly, $"META-INF/services/{service.JavaName()}") ?? Stream.Null);
        var names = reader.ReadToEnd().Split('\n').Select(line => line.Split('#')[0].Trim()).Where(name => name != "").Distinct();
        return names.Select(name => new Lazy<T>(() => (T)Activator.CreateInstance(Reflect.TypeNamed(name))!)).ToList().Select(each => each.Value);
    }
}

/// <summary>A type's name in Java, where that does not follow from its name in C#.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface | AttributeTargets.Enum, Inherited = false)]
public sealed class JavaNameAttribute(string name) : Attribute
{
    public string Name => name;
}

/// <summary>How long Java keeps an annotation. .NET keeps every attribute.</summary>
public enum RetentionPolicy
{
    Source,
    Class,
    Runtime,
}

/// <summary>A wildcard among type arguments. .NET's reflection never gives one.</summary>
public class WildcardType(Type[] upper, Type[] lower) : TypeDelegator(upper[0])
{
    public Type[] UpperBounds => upper;
    public Type[] LowerBounds => lower;
}

/// <summary>Java's Proxy: it passes every call to a handler, with null for no arguments.</summary>
public class HandlerProxy : DispatchProxy
{
    public Func<object, MethodInfo, object?[], object?> Handler { get; private set; } = null!;

    public static object Create(Type[] interfaces, Func<object, MethodInfo, object?[], object?> handler)
    {
        var widest = interfaces.FirstOrDefault(each => interfaces.All(each.IsAssignableTo)) ?? throw new NotSupportedException("A .NET proxy implements one interface: declare one that extends these.");
        var proxy = (HandlerProxy)Create(widest, typeof(HandlerProxy));
        proxy.Handler = handler;
        return proxy;
    }

    public override string? ToString() => (string?)Invoke(typeof(object).GetMethod(nameof(ToString)), null);
    public override int GetHashCode() => (int)Invoke(typeof(object).GetMethod(nameof(GetHashCode)), null)!;
    public override bool Equals(object? other) => (bool)Invoke(typeof(object).GetMethod(nameof(Equals), [typeof(object)]), [other])!;
    protected override object? Invoke(MethodInfo? method, object?[]? arguments) => Handler(this, method!, arguments is [] ? null! : arguments!);
}
