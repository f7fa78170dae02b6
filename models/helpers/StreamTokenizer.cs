using System;
using System.IO;
using System.Text;

namespace J2cs;

/// <summary>Java's StreamTokenizer: words, numbers, quoted strings and single characters, by a table of character classes.</summary>
public sealed class StreamTokenizer
{
    public const int EndOfFile = -1, EndOfLine = '\n', Number = -2, Word = -3;
    private const int Nothing = -4, Unread = int.MaxValue;
    private const byte Space = 1, Digit = 2, Letter = 4, Quote = 8, Comment = 16;

    private readonly TextReader reader;
    private readonly byte[] classes = new byte[256];
    private int ahead = Unread;
    private bool isPushedBack, followsReturn;

    public StreamTokenizer(TextReader reader)
    {
        this.reader = reader;
        WordChars('a', 'z');
        WordChars('A', 'Z');
        WordChars(160, 255);
        WhitespaceChars(0, ' ');
        CommentChar('/');
        QuoteChar('"');
        QuoteChar('\'');
        ParseNumbers();
    }

    public int TokenType = Nothing;
    public string? Text;
    public double Value;
    public bool IsEndOfLineSignificant, HasBlockComments, HasLineComments, IsLowerCase;

    public int Line { get; private set; } = 1;

    public void WordChars(int low, int high) => Mark(low, high, old => old | Letter);
    public void WhitespaceChars(int low, int high) => Mark(low, high, _ => Space);
    public void OrdinaryChars(int low, int high) => Mark(low, high, _ => 0);
    public void CommentChar(int character) => Mark(character, character, _ => Comment);
    public void QuoteChar(int character) => Mark(character, character, _ => Quote);
    public void PushBack() => isPushedBack = TokenType != Nothing;

    public void ParseNumbers()
    {
        Mark('0', '9', old => old | Digit);
        Mark('-', '.', old => old | Digit);
    }

    public int NextToken()
    {
        if (isPushedBack)
        {
            isPushedBack = false;
            return TokenType;
        }
        Text = null;
        return TokenType = Scan();
    }

    private int Scan()
    {
        while (true)
        {
            int first = Take();
            bool endsReturn = followsReturn && first == '\n';
            followsReturn = false;
            if (first < 0) return EndOfFile;
            if (endsReturn) continue;
            if (Is(first, Space))
            {
                if (first is not ('\r' or '\n')) continue;
                (Line, followsReturn) = (Line + 1, first == '\r');
                if (IsEndOfLineSignificant) return EndOfLine;
            }
            else if (Is(first, Digit)) return ScanNumber(first);
            else if (Is(first, Letter)) return ScanWord(first);
            else if (Is(first, Quote)) return ScanQuoted(first);
            else if (first == '/' && HasBlockComments && Peek() == '*') SkipBlock();
            else if (Is(first, Comment) || (first == '/' && HasLineComments && Peek() == '/'))
            {
                while (Peek() is not ('\r' or '\n' or < 0)) Take();
            }
            else return first;
        }
    }

    private int ScanNumber(int character)
    {
        bool isNegative = character == '-', hasPoint = false;
        if (isNegative && Peek() is not ('.' or (>= '0' and <= '9'))) return '-';
        if (!isNegative) ahead = character;
        double digits = 0, scale = 1;
        for (; Peek() is >= '0' and <= '9' || (Peek() == '.' && !hasPoint); Take())
        {
            if (Peek() == '.') hasPoint = true;
            else (digits, scale) = (digits * 10 + (Peek() - '0'), hasPoint ? scale * 10 : 1);
        }
        Value = (isNegative ? -digits : digits) / scale;
        return Number;
    }

    private int ScanWord(int first)
    {
        var word = new StringBuilder().Append((char)first);
        while (Is(Peek(), Letter | Digit)) word.Append((char)Take());
        Text = IsLowerCase ? word.ToString().ToLowerInvariant() : word.ToString();
        return Word;
    }

    private int ScanQuoted(int quote)
    {
        var text = new StringBuilder();
        while (Peek() is not ('\r' or '\n' or < 0) && Take() is var character && character != quote)
        {
            text.Append((char)(character == '\\' ? Escaped(Take()) : character));
        }
        Text = text.ToString();
        return quote;
    }

    private int Escaped(int first)
    {
        if (first is < '0' or > '7') return "abfnrtv".IndexOf((char)first) is >= 0 and var index ? "\a\b\f\n\r\t\v"[index] : first;
        int code = first - '0';
        for (int more = first <= '3' ? 2 : 1; more > 0 && Peek() is >= '0' and <= '7'; more--) code = code * 8 + (Take() - '0');
        return code;
    }

    private void SkipBlock()
    {
        Take();
        for (int previous = 0, character; (character = Take()) >= 0 && !(previous == '*' && character == '/'); previous = character)
        {
            if (character == '\r' || (character == '\n' && previous != '\r')) Line++;
        }
    }

    private int Peek() => ahead == Unread ? ahead = reader.Read() : ahead;

    private int Take()
    {
        int character = Peek();
        ahead = Unread;
        return character;
    }

    private bool Is(int character, int kinds) => character >= 0 && ((character < 256 ? classes[character] : Letter) & kinds) != 0;

    private void Mark(int low, int high, Func<int, int> change)
    {
        for (int character = Math.Max(low, 0); character <= Math.Min(high, 255); character++) classes[character] = (byte)change(classes[character]);
    }
}
