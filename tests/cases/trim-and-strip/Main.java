public class Main {
    static String shown(String text) {
        StringBuilder out = new StringBuilder("[");
        for (char c : text.toCharArray()) {
            out.append(c > ' ' && c < 127 ? String.valueOf(c) : String.format("<%04X>", (int) c));
        }
        return out.append(']').toString();
    }

    public static void main(String[] args) {
        String[] fields = {"\u0001 id\t\0", "\u00a0price\u00a0", "\u2003wide\u2003", "\u001f", "\u00a0"};
        for (String field : fields) {
            System.out.println(shown(field.trim()) + " " + shown(field.strip()) + " " + field.isBlank());
        }
        System.out.println("one\r\ntwo\n\nfour\n".lines().count());
        System.out.print("a\n b".indent(2));
    }
}
