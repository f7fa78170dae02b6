package com.acme.stock;

import java.util.ArrayList;
import java.util.List;

/** A row of crates in a stockroom. */
public class Shelf {
    public static final int MAX_CRATES = 40;

    private final List<Crate> crates = new ArrayList<>();
    private String label;

    public Shelf(String label) { this.label = label; }

    public String getLabel() { return label; }

    public void setLabel(String label) { this.label = label; }

    public int size() { return crates.size(); }

    public Crate get(int position) { return crates.get(position); }

    public void add(Crate crate) { crates.add(crate); }

    public void add(String product, int grams) { add(new Crate(product, grams, Handling.ORDINARY)); }

    /** Adds up the weight of every crate, in grams. */
    public long sumWeights() {
        long grams = 0;
        for (Crate crate : crates) grams += crate.getGrams();
        return grams;
    }

    /** Whether a forklift is needed to move the shelf. */
    public boolean needsForklift() { return sumWeights() > 25_000; }

    public long ask(Scale scale) throws OverloadException { return scale.weigh(this); }
}
