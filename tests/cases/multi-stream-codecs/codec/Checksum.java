package codec;

public interface Checksum {
    int MODULUS = 65521;

    void update(int b);
    long value();

    static Checksum adler() {
        return new Checksum() {
            int a = 1, b;

            @Override
            public void update(int next) {
                a = (a + (next & 0xFF)) % MODULUS;
                b = (b + a) % MODULUS;
            }

            @Override
            public long value() { return (long) b << 16 | a; }
        };
    }
}
