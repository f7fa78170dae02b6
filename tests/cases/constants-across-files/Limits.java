interface Limits { int BASE = 1 << 2; }
