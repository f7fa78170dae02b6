// Prints what Roslyn resolves in a set of C# files: the yardstick for j2cs's C# resolver.
// Arguments: the folder of reference assemblies, the preprocessor symbols, the implicit usings, the folder of sources.
// One line a use of the base library: file, byte offset, kind, documentation id. The id is `?` where Roslyn cannot tell.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

var options = new CSharpParseOptions(LanguageVersion.Latest, DocumentationMode.None, preprocessorSymbols: args[1].Split(','));
var trees = Directory.GetFiles(args[3]).Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), options, Path.GetFileName(path))).ToList();
var usings = CSharpSyntaxTree.ParseText(string.Concat(args[2].Split(',').Select(name => $"global using {name};")), options);
var compilation = CSharpCompilation.Create(
    "Checked",
    [.. trees, usings],
    Directory.GetFiles(args[0], "*.dll").Select(path => MetadataReference.CreateFromFile(path)),
    new CSharpCompilationOptions(OutputKind.ConsoleApplication, allowUnsafe: true));

using var output = new StreamWriter(Console.OpenStandardOutput());
foreach (var tree in trees)
{
    var model = compilation.GetSemanticModel(tree);
    var text = tree.ToString();
    var (position, offset) = (0, 0);
    foreach (var (token, node) in Mentions(tree.GetRoot()).OrderBy(mention => mention.Token.SpanStart))
    {
        offset += Encoding.UTF8.GetByteCount(text.AsSpan(position, token.SpanStart - position));
        position = token.SpanStart;
        if (Describe(model, node) is { } use)
            output.Write($"{tree.FilePath}\t{offset}\t{use}\n");
    }
}

static IEnumerable<(SyntaxToken Token, SyntaxNode Node)> Mentions(SyntaxNode root) =>
    root.DescendantNodes().Select(node => (Token: node switch
    {
        IdentifierNameSyntax { IsVar: true } => default,
        SimpleNameSyntax name => name.Identifier,
        PredefinedTypeSyntax keyword when !keyword.Keyword.IsKind(SyntaxKind.VoidKeyword) => keyword.Keyword,
        ImplicitObjectCreationExpressionSyntax creation => creation.NewKeyword,
        ConstructorInitializerSyntax initializer => initializer.ThisOrBaseKeyword,
        BracketedArgumentListSyntax { Parent: ExpressionSyntax } brackets => brackets.OpenBracketToken,
        _ => default,
    }, Node: node is BracketedArgumentListSyntax ? node.Parent : node)).Where(mention => mention.Token != default);

static string Describe(SemanticModel model, SyntaxNode node)
{
    var whole = node.Parent switch
    {
        QualifiedNameSyntax qualified when qualified.Right == node => qualified,
        AliasQualifiedNameSyntax qualified when qualified.Name == node => qualified,
        _ => node,
    };
    if (whole.Parent is NameEqualsSyntax { Parent: UsingDirectiveSyntax })
        return null;
    var symbol = model.GetSymbolInfo(node).Symbol;
    if (whole.Parent is ObjectCreationExpressionSyntax creation && symbol is not ITypeSymbol { TypeKind: TypeKind.Delegate })
        symbol = model.GetSymbolInfo(creation).Symbol;
    if (whole.Parent is AttributeSyntax)
        symbol = symbol?.ContainingType;
    // A struct's default constructor is in no assembly.
    if (symbol is IMethodSymbol { MethodKind: MethodKind.Constructor, IsImplicitlyDeclared: true } && node is TypeSyntax)
        symbol = symbol.ContainingType;
    if (symbol is null or IErrorTypeSymbol)
        return "?\t?";
    if (symbol is IFieldSymbol { CorrespondingTupleField: { } item } && item.Name != symbol.Name)
        return null;
    if (symbol is IMethodSymbol { ReducedFrom: { } extension })
        symbol = extension;
    symbol = symbol.OriginalDefinition;
    if (symbol.ContainingAssembly is null || symbol.ContainingAssembly.Name == "Checked")
        return null;
    var kind = symbol switch
    {
        INamedTypeSymbol => "type",
        IMethodSymbol { IsImplicitlyDeclared: true } => null,
        IMethodSymbol { MethodKind: MethodKind.Constructor } => "new",
        IMethodSymbol => "call",
        IFieldSymbol or IPropertySymbol or IEventSymbol => "field",
        _ => null,
    };
    return kind is null ? null : $"{kind}\t{symbol.GetDocumentationCommentId()?[2..]}";
}
