package com.acme.audit;

/** It was never ported: the C# code uses Recorder, which has other names. */
public class Journal {
    public void note(String text) { System.err.println(text); }

    public void seal() { System.err.flush(); }
}
