public class Main {
    enum Suit { CLUBS, HEARTS, SPADES }

    static String grade(int score) {
        String text = "";
        switch (score / 10) {
            case 10:
            case 9:
                text += "top ";
            case 8:
                text += "good";
                break;
            default:
                text += "low ";
            case 0:
                text += "retry";
        }
        return text;
    }

    static int tries() {
        int n = 0;
        while (true) {
            try {
                if (++n < 3) continue;
                return n;
            } finally {
                System.out.println("try " + n);
            }
        }
    }

    public static void main(String[] args) {
        for (int score : new int[] {100, 85, 40, 3}) System.out.println(grade(score));
        System.out.println(tries());
        for (Suit suit : Suit.values()) {
            int points = 1 + switch (suit) {
                case CLUBS, SPADES -> suit.ordinal();
                case HEARTS -> {
                    for (int i = 0; ; i++) {
                        if (i == 4) yield i;
                    }
                }
            };
            System.out.println(suit + " " + points + " " + suit.compareTo(Suit.valueOf("HEARTS")));
        }
        search:
        for (int i = 0, j = 9; i < j; i++, j--) {
            switch ("k" + i) {
                case "k1": continue search;
                case "k3": break search;
            }
            System.out.println(i * j);
        }
        int i = 0;
        done: {
            if (i == 0) break done;
            System.out.println("skipped");
        }
        for (String word : "a b".split(" ")) {
            word = word.toUpperCase();
            System.out.println(word);
        }
        int params = 1, string = 2, out = params + string;
        System.out.println(out);
    }
}
