using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;

namespace J2cs;

public static class JavaRegex
{
    /// <summary>Java's Pattern.UNIX_LINES.</summary>
    public const int UnixLines = 1;

    /// <summary>Java's Pattern.CASE_INSENSITIVE.</summary>
    public const int CaseInsensitive = 2;

    /// <summary>Java's Pattern.COMMENTS.</summary>
    public const int Comments = 4;

    /// <summary>Java's Pattern.MULTILINE.</summary>
    public const int Multiline = 8;

    /// <summary>Java's Pattern.LITERAL.</summary>
    public const int Literal = 16;

    /// <summary>Java's Pattern.DOTALL.</summary>
    public const int DotAll = 32;

    /// <summary>Java's Pattern.UNICODE_CASE.</summary>
    public const int UnicodeCase = 64;

    /// <summary>Java's Pattern.UNICODE_CHARACTER_CLASS.</summary>
    public const int UnicodeClasses = 256;

    private static readonly ConcurrentDictionary<(string, int), Regex> Recent = new();

    private static readonly ConditionalWeakTable<Regex, Tuple<string, int>> Originals = new();

    /// <summary>A Regex for a pattern and flags in Java's syntax.</summary>
    public static Regex Compile(string pattern, int flags = 0)
    {
        if (Recent.TryGetValue((pattern, flags), out var regex)) return regex;
        if (Recent.Count > 200) Recent.Clear();
        try
        {
            regex = new Regex(new JavaRegexReader(pattern, flags).Read(), RegexOptions.CultureInvariant);
        }
        catch (RegexParseException problem)
        {
            throw new PatternSyntaxException(problem.Error.ToString(), pattern, -1);
        }
        Originals.Add(regex, Tuple.Create(pattern, flags));
        return Recent[(pattern, flags)] = regex;
    }

    /// <summary>A pattern in Java's syntax that matches just this text.</summary>
    public static string Quote(string text) => @"\Q" + text.Replace(@"\E", @"\E\\E\Q") + @"\E";

    /// <summary>A replacement in Java's syntax that gives just this text.</summary>
    public static string QuoteReplacement(string text) => text.Replace(@"\", @"\\").Replace("$", @"\$");

    /// <summary>The pattern in Java's syntax, if Compile made the Regex.</summary>
    public static string Source(Regex regex) => Originals.TryGetValue(regex, out var original) ? original.Item1 : regex.ToString();

    /// <summary>Java's flags, if Compile made the Regex.</summary>
    public static int Flags(Regex regex) => Originals.TryGetValue(regex, out var original) ? original.Item2
        : (regex.Options.HasFlag(RegexOptions.IgnoreCase) ? CaseInsensitive : 0) | (regex.Options.HasFlag(RegexOptions.Singleline) ? DotAll : 0);

    /// <summary>Java's split: no groups, no empty first piece for an empty match, and with limit 0 no empty last ones.</summary>
    public static string[] Pieces(this Regex regex, string text, int limit = 0, bool keepsDelimiters = false)
    {
        var pieces = new List<string>();
        int start = 0, count = 1;
        for (var match = regex.Match(text); match.Success && count != limit; match = match.NextMatch())
        {
            if (match.Index + match.Length == 0) continue;
            pieces.Add(text[start..match.Index]);
            if (keepsDelimiters) pieces.Add(match.Value);
            start = match.Index + match.Length;
            count++;
        }
        string[] all = [.. pieces, text[start..]];
        return limit == 0 ? all.WithoutTrailingEmpties() : all;
    }

    /// <summary>The text of a group, or null if it took no part in the match.</summary>
    public static string? GroupText(this Match match, int number) => match.Numbered(number) is { Success: true } group ? group.Value : null;

    /// <summary>The text of a named group, or null if it took no part in the match.</summary>
    public static string? GroupText(this Match match, string name) => match.Numbered(name) is { Success: true } group ? group.Value : null;

    /// <summary>A group. It throws if there is no match or no such group.</summary>
    public static Group Numbered(this Match match, int number) =>
        !match.Success ? throw new InvalidOperationException("No match found")
        : (uint)number < match.Groups.Count ? match.Groups[number] : throw new IndexOutOfRangeException($"No group {number}");

    /// <summary>A named group. It throws if there is no match or no such group.</summary>
    public static Group Numbered(this Match match, string name) =>
        !match.Success ? throw new InvalidOperationException("No match found")
        : match.Groups.TryGetValue(name, out var group) ? group : throw new ArgumentException($"No group with name <{name}>");

    /// <summary>Where a group starts, or -1.</summary>
    public static int StartIndex(this Group group) => group.Success ? group.Index : -1;

    /// <summary>Where a group ends, or -1.</summary>
    public static int EndIndex(this Group group) => group.Success ? group.Index + group.Length : -1;
}

/// <summary>A pattern that Java's syntax does not allow.</summary>
public sealed class PatternSyntaxException(string description, string pattern, int index) : ArgumentException
{
    public override string Message =>
        $"{description}{(index < 0 ? "" : $" near index {index}")}{Environment.NewLine}{pattern}"
        + (index >= 0 && index < pattern.Length ? Environment.NewLine + "^".PadLeft(index + 1) : "");

    public string Description => description;

    public string Pattern => pattern;

    public int Index => index;
}

/// <summary>Searches one text with a Regex, and remembers the last match.</summary>
public sealed class Matcher(Regex regex, string text)
{
    private static readonly ConditionalWeakTable<Regex, Regex> Whole = new(), Leading = new();
    private static readonly Regex ReplacementToken = new(@"(?s)\\(.)|\$([0-9]+)|\$\{([A-Za-z][A-Za-z0-9]*)\}|[$\\]");
    private int position, appended;
    private bool isSearching;

    public Regex Pattern { get; private set; } = regex;

    public Match Result { get; private set; } = Match.Empty;

    public int RegionStart { get; private set; }

    public int RegionEnd { get; private set; } = text.Length;

    public int GroupCount => Pattern.GetGroupNumbers().Length - 1;

    public bool Find()
    {
        Result = isSearching ? Result.NextMatch()
            : position > RegionEnd ? Match.Empty
            : position == RegionStart ? Pattern.Match(text, RegionStart, RegionEnd - RegionStart)
            : Pattern.Match(text[..RegionEnd], position);
        if (Result.Success) position = End();
        return isSearching = Result.Success;
    }

    public bool Find(int from)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)from, (uint)text.Length, nameof(from));
        Reset().position = from;
        if (!Find()) position = 0;
        return Result.Success;
    }

    public bool Matches() => Anchored(Whole.GetValue(Pattern, plain => new Regex($@"\A(?:{plain})\z", plain.Options)));

    public bool LookingAt() => Anchored(Leading.GetValue(Pattern, plain => new Regex($@"\A(?:{plain})", plain.Options)));

    public IEnumerable<Match> Results()
    {
        while (Find()) yield return Result;
    }

    public string? Group(int number = 0) => Result.GroupText(number);

    public string? Group(string name) => Result.GroupText(name);

    public int Start(int number = 0) => Result.Numbered(number).StartIndex();

    public int Start(string name) => Result.Numbered(name).StartIndex();

    public int End(int number = 0) => Result.Numbered(number).EndIndex();

    public int End(string name) => Result.Numbered(name).EndIndex();

    public Matcher Reset(string? input = null) => Region(0, (text = input ?? text).Length);

    public Matcher Region(int start, int end)
    {
        _ = text.AsSpan(start, end - start);
        (RegionStart, RegionEnd, position, appended, isSearching, Result) = (start, end, start, 0, false, Match.Empty);
        return this;
    }

    public Matcher UsePattern(Regex other)
    {
        position = Result.Success ? End() : position;
        (Pattern, isSearching, Result) = (other, false, Match.Empty);
        return this;
    }

    public Matcher AppendReplacement(StringBuilder target, string replacement)
    {
        target.Append(text, appended, Start() - appended).Append(ReplacementToken.Replace(replacement, Expanded));
        appended = End();
        return this;
    }

    public StringBuilder AppendTail(StringBuilder target) => target.Append(text.AsSpan(appended));

    public string ReplaceAll(string replacement) => ReplaceAll(_ => replacement);

    public string ReplaceAll(Func<Match, string> replacer) => Replaced(Reset().Results(), replacer);

    public string ReplaceFirst(string replacement) => ReplaceFirst(_ => replacement);

    public string ReplaceFirst(Func<Match, string> replacer) => Replaced(Reset().Results().Take(1), replacer);

    private string Replaced(IEnumerable<Match> matches, Func<Match, string> replacer)
    {
        var result = new StringBuilder();
        foreach (var match in matches) AppendReplacement(result, replacer(match));
        return AppendTail(result).ToString();
    }

    private string Expanded(Match token)
    {
        if (token.Groups[1].Success) return token.Groups[1].Value;
        if (token.Groups[3].Success) return Group(token.Groups[3].Value) ?? "";
        string digits = token.Groups[2].Success ? token.Groups[2].Value : throw new ArgumentException("Illegal group reference");
        int number = digits[0] - '0', length = 1;
        while (length < digits.Length && number * 10 + digits[length] - '0' < Result.Groups.Count) number = number * 10 + digits[length++] - '0';
        return Group(number) + digits[length..];
    }

    private bool Anchored(Regex anchored)
    {
        position = Result.Success ? End() : position;
        (Result, isSearching) = (anchored.Match(text, RegionStart, RegionEnd - RegionStart), false);
        if (Result.Success) position = End() + (Result.Length == 0 ? 1 : 0);
        return Result.Success;
    }
}

/// <summary>Rewrites a pattern in Java's syntax as one that means the same in .NET's.</summary>
internal sealed class JavaRegexReader(string source, int flags)
{
    private const string Pair = @"[\uD800-\uDBFF][\uDC00-\uDFFF]", Breaks = @"\n\r\x85\u2028\u2029", Letters = @"\p{L}\p{Nl}";
    private static readonly Regex Quantifier = new(@"\G([?*+]|\{[0-9]+(?:,[0-9]*)?\})([?+]?)");
    private static readonly Regex Opening = new(@"\G\?(?:<(?<name>[A-Za-z][A-Za-z0-9]*)>|[=!>]|<[=!]|(?<on>[dixmsuU]*)(?:-(?<off>[dixmsuU]*))?[:)])");
    private static readonly Regex Code = new(@"\G(?:u(?<hex>(?i:d[89ab]..))\\u(?<low>(?i:d[c-f]..))|x\{(?<hex>[0-9a-fA-F]{1,6})\}|x(?<hex>[0-9a-fA-F]{2})|u(?<hex>[0-9a-fA-F]{4})|0(?<octal>[0-3]?[0-7]{1,2})|c(?<control>.))", RegexOptions.CultureInvariant);
    private static readonly Regex Property = new(@"\G\\(?:(?<sign>[dswhvDSWHV])|(?<sign>[pP])(?:\{(?<name>[^}]+)\}|(?<name>[A-Z])))");
    private readonly string pattern = (flags & JavaRegex.Literal) != 0 ? Quoted(source) : Regex.Replace(source, @"(?s)\\Q(.*?)(?:\\E|\z)|\\.", found => found.Groups[1].Success ? Quoted(found.Groups[1].Value) : found.Value);
    private int at, groups;

    private string LineEnds => Has(JavaRegex.UnixLines) ? @"\n" : Breaks;

    private bool FoldsUnicode => Has(JavaRegex.CaseInsensitive) && Has(JavaRegex.UnicodeCase | JavaRegex.UnicodeClasses);

    private bool IsRun => pattern[at..] is ['*' or '+', ..] and not [_, '?', ..];

    public string Read()
    {
        if ((flags & ~0x17F) != 0) throw new ArgumentException("Unknown or unsupported flag");
        string result = Alternatives();
        return at < pattern.Length ? throw Error("Unmatched closing ')'") : result;
    }

    private static string Quoted(string text) => Regex.Replace(text, @"[\x00-@\[-`{-~]", found => $@"\x{(int)found.Value[0]:X2}");

    private static string Unit(int c) => $@"\u{c:X4}";

    private bool Has(int flag) => (flags & flag) != 0;

    private PatternSyntaxException Error(string description) => new(description, source, at - 1);

    private bool More()
    {
        while (Has(JavaRegex.Comments) && at < pattern.Length && pattern[at] is ' ' or (>= '\t' and <= '\r') or '#')
        {
            at = pattern[at] != '#' ? at + 1 : pattern.IndexOf('\n', at) is >= 0 and var end ? end : pattern.Length;
        }
        return at < pattern.Length;
    }

    private bool Take(string expected)
    {
        if (!More() || !pattern.AsSpan(at).StartsWith(expected)) return false;
        at += expected.Length;
        return true;
    }

    private Match? Take(Regex expected)
    {
        if (!More() || expected.Match(pattern, at) is not { Success: true } found) return null;
        at += found.Length;
        return found;
    }

    private string Alternatives()
    {
        var result = new StringBuilder();
        while (More() && pattern[at] != ')')
        {
            if (Take("|")) result.Append('|');
            else if (Atom() is var atom && Take(Quantifier) is not { } count) result.Append(atom);
            else result.Append(count.Groups[2].Value == "+" ? $"(?>(?:{atom}){count.Groups[1]})" : $"(?:{atom}){count}");
        }
        return result.ToString();
    }

    private string Atom()
    {
        if (pattern[at] is '?' or '*' or '+' or '{') throw Error(pattern[at++] == '{' ? "Illegal repetition" : $"Dangling meta character '{pattern[at - 1]}'");
        if (Take("(")) return Group();
        if (Take("[")) return Class();
        if (Take(".")) return Has(JavaRegex.DotAll) ? Outside("", true) : Outside(LineEnds, true);
        string inside = Has(JavaRegex.UnixLines) ? "" : @"(?!(?<=\r)\n)";
        if (Take("^")) return Has(JavaRegex.Multiline) ? $@"(?<![^{LineEnds}]){inside}(?!\z)" : @"\A";
        if (Has(JavaRegex.Multiline) && Take("$")) return $"(?![^{LineEnds}]){inside}";
        if (Take("$") || Take(@"\Z")) return $@"(?=(?:{(inside == "" ? "" : @"\r\n|")}[{LineEnds}])?\z){inside}";
        if (Take(@"\A") || Take(@"\z") || Take(@"\G")) return pattern.Substring(at - 2, 2);
        if (Take(@"\R")) return $@"(?{(pattern[at..] is ['*' or '+' or '{', ..] ? '>' : ':')}\r\n|[{Members("v")}])";
        if (Take(@"\b") || Take(@"\B"))
        {
            string word = $"[{Members("w")}]";
            return pattern[at - 1] == 'b' ? $"(?(?<={word})(?!{word})|(?={word}))" : $"(?(?<={word})(?={word})|(?!{word}))";
        }
        if (Reference() is { } group) return Has(JavaRegex.CaseInsensitive) ? $@"(?i:\k<{group}>)" : $@"\k<{group}>";
        var (members, others) = (new StringBuilder(), new List<string>());
        if (!AddProperty(members, others) && Character() is var c) AddRange(c, c, members, others);
        return Union(members, others);
    }

    private string? Reference()
    {
        if (Take(@"\k<")) return pattern.IndexOf('>', at) is >= 0 and var end ? pattern[at..((at = end + 1) - 1)] : throw Error("named capturing group is missing trailing '>'");
        if (pattern[at..] is not ['\\', >= '1' and <= '9' and var first, ..]) return null;
        int number = first - '0';
        for (at += 2; at < pattern.Length && char.IsAsciiDigit(pattern[at]) && number * 10 + pattern[at] - '0' <= groups; at++) number = number * 10 + pattern[at] - '0';
        return $"{number}";
    }

    private string Group()
    {
        static int Bits(string letters) => letters.Distinct().Sum(letter => 1 << "dixm_su_U".IndexOf(letter));
        int outer = flags;
        var found = Take(Opening);
        // .NET numbers named groups last, but fills the gaps that explicit numbers leave.
        string opening = found?.Value ?? $"?<{++groups}>";
        if (found?.Groups["name"].Success == true) groups++;
        if (found?.Groups["on"].Success == true)
        {
            flags = (flags | Bits(found.Groups["on"].Value)) & ~Bits(found.Groups["off"].Value);
            if (opening.EndsWith(')')) return "";
            opening = "?:";
        }
        string body = Alternatives();
        if (!Take(")")) throw new PatternSyntaxException("Unclosed group", source, at);
        flags = outer;
        return $"({opening}{body})";
    }

    private string Class()
    {
        bool isNegated = Take("^");
        var (members, others, required) = (new StringBuilder(), new List<string>(), "");
        for (bool isFirst = true; isFirst || !Take("]"); isFirst = false)
        {
            if (!More()) throw Error("Unclosed character class");
            if (Take("[")) others.Add(Class());
            else if (Take("&&")) (members, others, required) = (new(), [], members.Length + others.Count > 0 ? $"{required}(?={Union(members, others)})" : required);
            else if (!AddProperty(members, others) && Character() is var first)
            {
                int last = pattern[at..] is ['-', not (']' or '['), ..] && Take("-") ? Character() : first;
                AddRange(first, last >= first ? last : throw Error("Illegal character range"), members, others);
            }
        }
        if (!isNegated) return required == "" ? Union(members, others) : $"(?:{required}{Union(members, others)})";
        return required == "" && others.Count == 0 && !FoldsUnicode ? Outside(members.ToString(), true) : $@"(?:(?!{required}{Union(members, others)})(?>{Pair}|[\s\S]))";
    }

    // Java takes a surrogate pair as one character. A greedy run gets both halves anyway.
    private string Outside(string members, bool mayRun)
    {
        string rest = members == "" ? @"[\s\S]" : $"[^{members}]";
        return mayRun && IsRun ? rest : $"(?>{Pair}|{rest})";
    }

    private string Union(StringBuilder members, List<string> others)
    {
        string plain = FoldsUnicode ? $"(?i:[{members}])" : $"[{members}]";
        return others.Count == 0 && members.Length > 0 ? plain : $"(?>{string.Join('|', members.Length > 0 ? [.. others, plain] : others)})";
    }

    private void AddRange(int first, int last, StringBuilder members, List<string> others)
    {
        void Add(int from, int to, int shift = 0) => members.Append(from > to ? "" : $"{Unit(from + shift)}-{Unit(to + shift)}");
        Add(first, Math.Min(last, 0xFFFF));
        if (Has(JavaRegex.CaseInsensitive))
        {
            Add(Math.Max(first, 'a'), Math.Min(last, 'z'), -32);
            Add(Math.Max(first, 'A'), Math.Min(last, 'Z'), 32);
        }
        for (int from = Math.Max(first, 0x10000); from <= last;)
        {
            int to = (from & 0x3FF) == 0 && last - from > 0x3FF ? (last & ~0x3FF) - 1 : Math.Min(last, from | 0x3FF);
            string low = char.ConvertFromUtf32(from), high = char.ConvertFromUtf32(to);
            others.Add($"[{Unit(low[0])}-{Unit(high[0])}][{Unit(low[1])}-{Unit(high[1])}]");
            from = to + 1;
        }
    }

    private int Character()
    {
        bool isEscaped = Take(@"\");
        if (at >= pattern.Length) throw Error("Unescaped trailing backslash");
        if (isEscaped && Code.Match(pattern, at) is { Success: true, Groups: var parts } code)
        {
            at += code.Length;
            if (parts["control"].Success) return parts["control"].Value[0] ^ 64;
            int value = parts["octal"].Success ? Convert.ToInt32(parts["octal"].Value, 8) : Convert.ToInt32(parts["hex"].Value, 16);
            return parts["low"].Success ? char.ConvertToUtf32((char)value, (char)Convert.ToInt32(parts["low"].Value, 16)) : value;
        }
        if (char.IsSurrogatePair(pattern, at)) return char.ConvertToUtf32(pattern, (at += 2) - 2);
        char c = pattern[at++];
        if (!isEscaped || !char.IsAsciiLetterOrDigit(c)) return c;
        if (c is 'X' or 'N') throw new NotSupportedException($@".NET has no \{c}.");
        return "tnrfae".IndexOf(c) is >= 0 and var index ? "\t\n\r\f\a\u001B"[index] : throw Error("Illegal/unsupported escape sequence");
    }

    private bool AddProperty(StringBuilder members, List<string> others)
    {
        if (Take(Property) is not { Groups: var parts }) return false;
        string set = Members(parts["name"].Success ? parts["name"].Value : parts["sign"].Value.ToLowerInvariant());
        if (char.IsUpper(parts["sign"].Value[0])) others.Add(Outside(set, false));
        else members.Append(set);
        // Emoji are the symbols beyond U+FFFF, whose category .NET's Regex does not see.
        if (parts["sign"].Value == "p" && set is @"\p{So}" or @"\p{S}") others.Add(@"[\uD83C-\uD83E][\uDC00-\uDFFF]");
        return true;
    }

    private string Members(string name)
    {
        bool isWide = Has(JavaRegex.UnicodeClasses), folds = Has(JavaRegex.CaseInsensitive);
        return Regex.Replace(name, "^(?:sc|script|gc|general_category)=", "Is") switch
        {
            "d" or "Digit" when !isWide => "0-9",
            "s" or "Space" when !isWide => @" \t-\r",
            "w" => isWide ? Letters + @"\p{M}\p{Nd}\p{Pc}\u200C\u200D" : "A-Za-z0-9_",
            "h" => @"\t\p{Zs}\u180E",
            "v" => @"\n-\r\x85\u2028\u2029",
            "Lower" or "Upper" or "Alpha" when !isWide => folds || name == "Alpha" ? "A-Za-z" : name == "Lower" ? "a-z" : "A-Z",
            "Alnum" when !isWide => "A-Za-z0-9",
            "Punct" when !isWide => @"!-/:-@\[-`{-~",
            "Graph" => isWide ? @"\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}\p{Co}" : "!-~",
            "Print" => isWide ? Members("Graph") + @"\p{Zs}" : " -~",
            "Blank" => isWide ? @"\t\p{Zs}" : @" \t",
            "Cntrl" when !isWide => @"\x00-\x1F\x7F",
            "XDigit" => isWide ? @"\p{Nd}A-Fa-f" : "0-9A-Fa-f",
            "ASCII" => @"\x00-\x7F",
            "d" or "Digit" or "IsDigit" or "javaDigit" => @"\p{Nd}",
            "s" or "Space" or "IsWhite_Space" or "IsWhiteSpace" => @"\p{Z}\t-\r\x85",
            "javaWhitespace" => @"\t-\r\x1C- \u1680\u2000-\u2006\u2008-\u200A\u2028\u2029\u205F\u3000",
            "javaSpaceChar" => @"\p{Z}",
            "Lower" or "Ll" or "IsLowercase" or "IsLower" or "javaLowerCase" => folds ? Members("LC") : @"\p{Ll}",
            "Upper" or "Lu" or "IsUppercase" or "IsUpper" or "javaUpperCase" => folds ? Members("LC") : @"\p{Lu}",
            "LC" => @"\p{Ll}\p{Lu}\p{Lt}",
            "IsLetter" or "javaLetter" => @"\p{L}",
            "Alpha" or "IsAlpha" or "IsAlphabetic" or "javaAlphabetic" => Letters,
            "Alnum" or "IsAlnum" => Letters + @"\p{Nd}",
            "LD" or "javaLetterOrDigit" => @"\p{L}\p{Nd}",
            "Punct" or "IsPunct" or "IsPunctuation" => @"\p{P}",
            "Cntrl" or "IsControl" or "javaISOControl" => @"\p{Cc}",
            "javaJavaIdentifierStart" => Letters + @"\p{Sc}\p{Pc}",
            "javaJavaIdentifierPart" => Letters + @"\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}\p{Cf}\x00-\x08\x0E-\x1B\x7F-\x9F",
            "IsLatin" => @"A-Za-z\xAA\xBA\xC0-\xD6\xD8-\xF6\xF8-\u02B8\u1E00-\u1EFF\u2160-\u2188\u2C60-\u2C7F\uA722-\uA787\uFB00-\uFB06\uFF21-\uFF3A\uFF41-\uFF5A",
            "IsGreek" => @"\u0370-\u0373\u0375-\u037D\u0386\u0388-\u03E1\u03F0-\u03FF\p{IsGreekExtended}",
            "IsCyrillic" => @"\u0400-\u0484\u0487-\u052F",
            "IsHan" => @"\u2E80-\u2FD5\u3005\u3007\u3021-\u3029\u3038-\u303B\u3400-\u4DBF\u4E00-\u9FFF\uF900-\uFAD9",
            "IsHiragana" => @"\u3041-\u3096\u309D-\u309F",
            "IsKatakana" => @"\u30A1-\u30FA\u30FD-\u30FF\u31F0-\u31FF\uFF66-\uFF6F\uFF71-\uFF9D",
            "IsHangul" => @"\u1100-\u11FF\u3131-\u318E\uAC00-\uD7A3",
            { Length: <= 2 } category => $@"\p{{{category}}}",
            ['I', 's', .. { Length: <= 2 } category] => $@"\p{{{category}}}",
            ['I', 'n', .. var block] => $@"\p{{Is{block.Replace("_", "").Replace(" ", "")}}}",
            ['I', 's', ..] => throw new NotSupportedException($".NET has no Unicode property {name}."),
            _ => throw Error($"Unknown character property name {{{name}}}"),
        };
    }
}
