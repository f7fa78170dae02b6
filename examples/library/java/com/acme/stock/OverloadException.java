package com.acme.stock;

public class OverloadException extends Exception {
    public OverloadException(String message) { super(message); }
}
