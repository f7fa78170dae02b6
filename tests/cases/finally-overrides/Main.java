public class Main {
    static int first() {
        try {
            return 1;
        } finally {
            return 2;
        }
    }

    static int second() {
        int x = 1;
        try {
            return x;
        } finally {
            x = 5;
        }
    }

    public static void main(String[] args) {
        System.out.println(first() + " " + second());
        for (int i = 0; i < 3; i++) {
            try {
                if (i == 1) continue;
                System.out.println("body " + i);
            } finally {
                System.out.println("finally " + i);
            }
        }
    }
}
