import java.util.*;

/** A vending machine as a state machine of enum constants with bodies. */
public class Main {
    enum Coin {
        NICKEL(5), DIME(10), // the small ones
        /** The largest that the slot takes. */
        QUARTER(25);

        private final int value;
        Coin(int value) { this.value = value; }
        public int getValue() { return value; }
    }

    enum Product { WATER, COLA, JUICE }

    interface Handler {
        State insert(Machine machine, Coin coin);
        State select(Machine machine, Product product);
    }

    enum State implements Handler {
        IDLE {
            @Override
            public State select(Machine machine, Product product) {
                machine.log("insert coins first");
                return this;
            }
        },
        PAYING {
            @Override
            public State select(Machine machine, Product product) {
                int price = Machine.priceOf(product);
                if (machine.credit < price) {
                    machine.log("need " + (price - machine.credit) + " more");
                    return PAYING;
                }
                machine.stock.merge(product, -1, Integer::sum);
                machine.log(product.name().toLowerCase() + " and " + machine.change(machine.credit - price));
                machine.credit = 0;
                return machine.stock.values().stream().allMatch(n -> n == 0) ? EMPTY : IDLE;
            }
        },
        EMPTY {
            @Override
            public State insert(Machine machine, Coin coin) {
                machine.log("returned " + coin);
                return EMPTY;
            }

            @Override
            public State select(Machine machine, Product product) { return EMPTY; }

            @Override
            public String toString() { return "sold out"; }
        };

        @Override
        public State insert(Machine machine, Coin coin) {
            machine.credit += coin.getValue();
            return PAYING;
        }
    }

    static class Machine {
        private final EnumMap<Product, Integer> stock = new EnumMap<>(Product.class);
        private final List<String> log = new ArrayList<>();
        private final EnumSet<State> visited = EnumSet.noneOf(State.class);
        private State state = State.IDLE;
        private int credit;

        {
            stock.put(Product.COLA, 1);
            stock.put(Product.WATER, 1);
        }

        static int priceOf(Product product) {
            int price = 0;
            switch (product) {
                case JUICE:
                    price += 15; // falls through
                case COLA:
                    price += 20;
                    // and so does this
                default:
                    price += 20;
            }
            return price;
        }

        void log(String line) { log.add(state.name() + ": " + line); }

        Map<Coin, Integer> change(int amount) {
            Map<Coin, Integer> result = new EnumMap<>(Coin.class);
            Coin[] coins = Coin.values();
            for (int i = coins.length - 1; i >= 0; i--) {
                for (; amount >= coins[i].value; amount -= coins[i].value) result.merge(coins[i], 1, Integer::sum);
            }
            return result;
        }

        Machine run(String... commands) {
            for (String command : commands) {
                state = command.startsWith("+")
                        ? state.insert(this, Coin.valueOf(command.substring(1)))
                        : state.select(this, Product.valueOf(command));
                visited.add(state);
            }
            return this;
        }
    }

    public static void main(String[] args) {
        Machine machine = new Machine().run("COLA", "+QUARTER", "COLA", "+QUARTER", "+NICKEL", "COLA").run();
        machine.run("+QUARTER", "WATER", "+DIME");
        machine.log.forEach(System.out::println);
        System.out.println(machine.stock + " " + machine.visited + " " + machine.state.ordinal());
        String advice = switch (machine.state) {
            case IDLE, PAYING -> "open";
            case EMPTY -> "refill";
        };
        System.out.println(advice + " " + Coin.DIME.compareTo(Coin.QUARTER) + " " + Machine.priceOf(Product.JUICE));
        try {
            machine.run("+EURO");
        } catch (IllegalArgumentException e) {
            System.out.println("no such coin");
        }
    }
}
