package com.acme.stock;

public enum Handling { ORDINARY, KEEP_COLD, FRAGILE }
