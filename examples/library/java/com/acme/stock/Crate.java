package com.acme.stock;

public final class Crate {
    private final String product;
    private final int grams;
    private final Handling handling;

    public Crate(String product, int grams, Handling handling) {
        this.product = product;
        this.grams = grams;
        this.handling = handling;
    }

    public String getProduct() { return product; }

    public int getGrams() { return grams; }

    public Handling getHandling() { return handling; }
}
