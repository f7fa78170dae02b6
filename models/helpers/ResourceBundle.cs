using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Resources;

namespace J2cs;

/// <summary>The texts of a family of .properties files, for one culture.</summary>
public sealed class ResourceBundle
{
    private readonly Assembly assembly;

    public ResourceBundle(string name, CultureInfo culture, Assembly? owner = null)
    {
        (Name, assembly) = (name, owner ?? typeof(ResourceBundle).Assembly);
        var hasRoot = Add(CultureInfo.InvariantCulture);
        // Java tries the default locale before it settles for the root file.
        if (!(culture.Name == "" && hasRoot) && !AddFamily(culture) && !AddFamily(CultureInfo.CurrentCulture) && !hasRoot)
        {
            throw new MissingManifestResourceException($"Can't find bundle for base name {name}, locale {culture.Name.Replace('-', '_')}");
        }
    }

    public string Name { get; }
    public CultureInfo Culture { get; private set; } = CultureInfo.InvariantCulture;
    public Dictionary<object, object> Texts { get; } = [];

    public string this[string key] =>
        Texts.GetValueOrDefault(key) as string ?? throw new MissingManifestResourceException($"Can't find resource for bundle {Name}, key {key}");

    private bool AddFamily(CultureInfo culture) => culture.Name != "" && AddFamily(culture.Parent) | Add(culture);

    private bool Add(CultureInfo culture)
    {
        var suffix = culture.Name == "" ? "" : "_" + culture.Name.Replace('-', '_');
        using var file = Resources.Open(assembly, $"{Name.Replace('.', '/')}{suffix}.properties");
        if (file != null)
        {
            PropertiesFile.Load(Texts, new StreamReader(file));
            Culture = culture;
        }
        return file != null;
    }
}
