using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace J2cs;

/// <summary>Java's BitSet: bits that grow as they are set.</summary>
public sealed class BitSet(int capacity = 64)
{
    private long[] words = new long[capacity >= 0 ? (capacity + 63L) / 64 : capacity];

    public static BitSet FromWords(IEnumerable<long> words) => new() { words = [.. words.Reverse().SkipWhile(word => word == 0).Reverse()] };
    public static BitSet FromBytes(byte[] bytes) => FromWords(bytes.Chunk(8).Select(chunk => chunk.Select((part, i) => (long)part << 8 * i).Sum()));

    public bool this[int index]
    {
        get => (Word(NotNegative(index) / 64) >> index & 1) != 0;
        set
        {
            if (this[index] == value) return;
            Reserve(index / 64 + 1);
            words[index / 64] ^= 1L << index;
        }
    }

    public int Capacity => words.Length * 64;
    public int Cardinality => words.Sum(word => BitOperations.PopCount((ulong)word));
    public int Length => WordsInUse is > 0 and var used ? used * 64 - BitOperations.LeadingZeroCount((ulong)words[used - 1]) : 0;
    public void Clear() => Array.Clear(words);
    public void And(BitSet other) => Combine(other, 0, (a, b) => a & b);
    public void AndNot(BitSet other) => Combine(other, 0, (a, b) => a & ~b);
    public void Or(BitSet other) => Combine(other, other.WordsInUse, (a, b) => a | b);
    public void Xor(BitSet other) => Combine(other, other.WordsInUse, (a, b) => a ^ b);
    public long[] ToWords() => words[..WordsInUse];
    public byte[] ToBytes() => [.. Enumerable.Range(0, (Length + 7) / 8).Select(i => (byte)(words[i / 8] >> 8 * i))];
    public BitSet Clone() => new() { words = [.. words] };
    public override string ToString() => $"{{{string.Join(", ", Indices())}}}";
    public override bool Equals(object? other) => other is BitSet bits && ToWords().SequenceEqual(bits.ToWords());
    public override int GetHashCode() => words.Select((word, i) => word * (i + 1)).Aggregate(1234L, (hash, part) => hash ^ part).GetHashCode();

    public void Fill(int from, int to, bool value)
    {
        foreach (int index in Between(from, to, value ? to : Length)) this[index] = value;
    }

    public void Flip(int from, int to)
    {
        foreach (int index in Between(from, to, to)) this[index] ^= true;
    }

    public BitSet Slice(int from, int to)
    {
        var part = new BitSet();
        foreach (int index in Between(from, to, Length)) part[index - from] = this[index];
        return part;
    }

    /// <summary>The first index from a given one whose bit has a value, or -1.</summary>
    public int Next(int from, bool value)
    {
        for (int index = NotNegative(from); !value || index < Capacity; index = (index | 63) + 1)
        {
            long rest = (value ? Word(index / 64) : ~Word(index / 64)) >>> index;
            if (rest != 0) return index + BitOperations.TrailingZeroCount(rest);
        }
        return -1;
    }

    /// <summary>The last index up to a given one whose bit has a value, or -1.</summary>
    public int Previous(int from, bool value)
    {
        int index = value ? Math.Min(from, Capacity) : from;
        while (index != -1 && this[index] != value) index--;
        return index;
    }

    public IEnumerable<int> Indices()
    {
        for (int index = Next(0, true); index >= 0; index = Next(index + 1, true)) yield return index;
    }

    private int WordsInUse => Array.FindLastIndex(words, word => word != 0) + 1;
    private long Word(int index) => index < words.Length ? words[index] : 0;
    private static int NotNegative(int index) => index >= 0 ? index : throw new ArgumentOutOfRangeException(nameof(index));

    private static IEnumerable<int> Between(int from, int to, int limit) =>
        Enumerable.Range(NotNegative(from), Math.Min(NotNegative(NotNegative(to) - from), Math.Max(limit - from, 0)));

    private void Reserve(int count)
    {
        if (count > words.Length) Array.Resize(ref words, Math.Max(count, 2 * words.Length));
    }

    private void Combine(BitSet other, int needed, Func<long, long, long> operation)
    {
        Reserve(needed);
        for (int i = 0; i < words.Length; i++) words[i] = operation(words[i], other.Word(i));
    }
}
