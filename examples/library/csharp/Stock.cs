using System;
using System.Collections.Generic;

namespace Acme.Stock;

/// <summary>A row of crates in a stockroom.</summary>
public class Shelf(string label)
{
    public const int MaxCrates = 40;

    private readonly List<Crate> crates = [];

    /// <summary>What is written on the front.</summary>
    public string Label { get; set; } = label;

    public int Count => crates.Count;

    public Crate this[int position] => crates[position];

    public void Add(Crate crate) => crates.Add(crate);

    public void Add(string product, int grams) => Add(new Crate(product, grams, Handling.Ordinary));

    /// <summary>Adds up the weight of every crate, in grams.</summary>
    public long TotalGrams()
    {
        long grams = 0;
        foreach (var crate in crates) grams += crate.Grams;
        return grams;
    }

    /// <summary>Whether nobody has counted it this year.</summary>
    public bool NeedsStocktaking() => Label.EndsWith('?');

    public long Ask(IScale scale) => scale.Weigh(this);
}

public sealed record Crate(string Product, int Grams, Handling Handling);

public enum Handling { Ordinary, KeepCold, Fragile }

public interface IScale
{
    string Unit { get; }

    long Weigh(Shelf shelf);
}

public class OverloadException(string message) : Exception(message);
