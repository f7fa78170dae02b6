public class Main {
    static int count(String text, char wanted) {
        int count = 0;
        for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
            count++;
        }
        return count;
    }

    public static void main(String[] args) {
        String path = "a/b//c/";
        System.out.println(count(path, '/'));
        System.out.println(path.indexOf("/", 99) + " " + path.indexOf("a", -5) + " " + path.indexOf("", 99));
        System.out.println(path.lastIndexOf("//", 3) + " " + path.lastIndexOf('/', 99) + " " + path.lastIndexOf('a', -1));
        System.out.println("x\r\ny".indexOf("\n") + " " + "soft\u00adhyphen".startsWith("softh"));
        for (String target : new String[] {"", "/"}) {
            System.out.println(path.replace(target, "."));
        }
        System.out.println("a😀b".indexOf(0x1F600) + " " + "a😀b".codePointCount(0, 4));
        System.out.println(Character.getNumericValue('c') + " " + Character.digit('g', 16) + " " + Character.forDigit(11, 16));
    }
}
