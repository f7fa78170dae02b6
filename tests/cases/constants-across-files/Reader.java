class Reader {
    static final char END = (char) -1;
    static final int WIDTH = Limits.BASE * 2;
}
