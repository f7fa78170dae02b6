package com.acme.stock;

public interface Scale {
    String getUnit();

    long weigh(Shelf shelf) throws OverloadException;
}
