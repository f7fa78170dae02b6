import java.util.*;
import java.util.function.Predicate;
import java.util.stream.*;

import static java.util.Comparator.*;
import static java.util.stream.Collectors.*;

/** Ranks poker hands with enums, records and streams. */
public class Main {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    enum Rank {
        TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE;

        private static final String SYMBOLS = "23456789TJQKA";

        char symbol() { return SYMBOLS.charAt(ordinal()); }
        static Rank of(char symbol) { return values()[SYMBOLS.indexOf(symbol)]; }
    }

    record Card(Rank rank, Suit suit) implements Comparable<Card> {
        private static final Comparator<Card> ORDER = comparing(Card::rank).thenComparing(Card::suit);

        static Card parse(String text) { return new Card(Rank.of(text.charAt(0)), Suit.values()["cdhs".indexOf(text.charAt(1))]); }
        @Override public int compareTo(Card other) { return ORDER.compare(this, other); }
        @Override public String toString() { return "" + rank.symbol() + Character.toLowerCase(suit.name().charAt(0)); }
    }

    enum Category implements Predicate<Hand> {
        FOUR_OF_A_KIND(hand -> hand.shape().get(0) == 4),
        FULL_HOUSE(hand -> hand.shape().equals(List.of(3, 2))),
        FLUSH(hand -> hand.cards().stream().map(Card::suit).distinct().count() == 1),
        STRAIGHT(Hand::isStraight),
        PAIR(hand -> hand.shape().contains(2)),
        HIGH_CARD(hand -> true);

        private final Predicate<Hand> rule;

        Category(Predicate<Hand> rule) { this.rule = rule; }
        @Override public boolean test(Hand hand) { return rule.test(hand); }
    }

    record Hand(String player, List<Card> cards) {
        Hand {
            if (cards.size() != 5) throw new IllegalArgumentException(player + " has " + cards.size() + " cards");
            cards = cards.stream().sorted(reverseOrder()).toList();
        }

        Hand(String player, String text) { this(player, Stream.of(text.split(" ")).map(Card::parse).toList()); }

        List<Integer> shape() {
            return cards.stream().collect(groupingBy(Card::rank, counting())).values().stream()
                    .map(Long::intValue)
                    .sorted(reverseOrder())
                    .collect(toList());
        }

        boolean isStraight() {
            return IntStream.range(1, 5).allMatch(i -> cards.get(i - 1).rank.ordinal() == cards.get(i).rank.ordinal() + 1);
        }

        Category category() { return Arrays.stream(Category.values()).filter(c -> c.test(this)).findFirst().get(); }
    }

    public static void main(String[] args) {
        List<Hand> hands = new ArrayList<>(List.of(
                new Hand("Ann", "2h 2d 9c Ks 4h"),
                new Hand("Bob", "5s 6d 7c 8s 9h"),
                new Hand("Cy", "Qh Qd Qc 3s 3h"),
                new Hand("Di", "Ah Jh 8h 6h 7h"),
                new Hand("Ed", "Ac Ad 4c 5d Td")));
        hands.sort(comparing(Hand::category).thenComparing(hand -> hand.cards().get(0), reverseOrder()));
        hands.forEach(hand -> System.out.printf("%-4s%-12s%s%n", hand.player(), hand.category(), hand.cards()));
        Map<Category, List<String>> players =
                hands.stream().collect(groupingBy(Hand::category, () -> new EnumMap<>(Category.class), mapping(Hand::player, toList())));
        System.out.println(players + " " + hands.stream().filter(Category.PAIR.negate()).count());
        System.out.println(new Hand("Ann", "4h Ks 9c 2d 2h").equals(hands.get(4)) + " " + EnumSet.range(Rank.JACK, Rank.ACE));
        try {
            new Hand("Flo", "2c");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
