import java.util.*;
import java.util.function.*;

/** Enclosures of animals, with bounded wildcards and intersection bounds. */
public class Main {
    interface Swimmer {
        int depth();
    }

    abstract static class Animal implements Comparable<Animal> {
        final String name;
        final double weight;

        Animal(String name, double weight) {
            this.name = name;
            this.weight = weight;
        }

        abstract Animal offspring();
        @Override public int compareTo(Animal other) { return Double.compare(weight, other.weight); }
        @Override public String toString() { return name; }
    }

    static class Lion extends Animal {
        Lion(String name, double weight) { super(name, weight); }
        @Override Lion offspring() { return new Lion(name + " Jr", weight / 10); }
    }

    static class Penguin extends Animal implements Swimmer {
        Penguin(String name, double weight) { super(name, weight); }
        @Override Penguin offspring() { return new Penguin(name + " chick", 0.5); }
        @Override public int depth() { return (int) (weight * 12); }
    }

    static class Enclosure<A extends Animal> {
        private static int built;
        private final int number = ++built;
        private final List<A> animals = new ArrayList<>();

        Enclosure<A> admit(Collection<? extends A> arrivals) {
            animals.addAll(arrivals);
            return this;
        }

        List<A> getAnimals() { return animals; }
        void visit(Consumer<? super A> keeper) { animals.forEach(keeper); }

        void moveTo(Enclosure<? super A> other, Predicate<? super A> which) {
            for (Iterator<A> it = animals.iterator(); it.hasNext(); ) {
                A animal = it.next();
                if (which.test(animal)) {
                    other.animals.add(animal);
                    it.remove();
                }
            }
        }

        @Override public String toString() { return "#" + number + "/" + built + animals; }
    }

    static double totalWeight(Enclosure<?> enclosure) {
        double total = 0;
        for (Animal animal : enclosure.getAnimals()) total += animal.weight;
        return total;
    }

    static <T extends Comparable<? super T>> T largest(List<? extends T> items) {
        T best = items.get(0);
        for (T item : items) if (item.compareTo(best) > 0) best = item;
        return best;
    }

    static <S extends Animal & Swimmer> String dive(S swimmer) { return swimmer.name + " dives " + swimmer.depth(); }

    static double sum(List<? extends Number> numbers) {
        double sum = 0;
        for (Number number : numbers) sum += number.doubleValue();
        return sum;
    }

    public static void main(String[] args) {
        Enclosure<Lion> lions = new Enclosure<Lion>().admit(List.of(new Lion("Leo", 190), new Lion("Nala", 130)));
        Enclosure<Penguin> pool = new Enclosure<>();
        pool.admit(Set.of(new Penguin("Pip", 22.5)));
        lions.admit(List.of(lions.getAnimals().get(0).offspring()));
        pool.admit(List.of(largest(pool.getAnimals()).offspring()));

        Enclosure<Animal> nursery = new Enclosure<>();
        Predicate<Animal> young = animal -> animal.weight < 20;
        lions.moveTo(nursery, young);
        pool.moveTo(nursery, young);

        List<Enclosure<? extends Animal>> zoo = List.of(lions, pool, nursery);
        Consumer<Object> greet = animal -> System.out.print(animal + "! ");
        for (Enclosure<? extends Animal> enclosure : zoo) {
            enclosure.visit(greet);
            System.out.println(enclosure + " " + totalWeight(enclosure) + " " + Main.<Animal>largest(enclosure.getAnimals()));
        }
        System.out.println(dive(pool.getAnimals().get(0)) + " " + sum(List.of(1, 2)) + " " + sum(List.of(1.5, 2L)));
    }
}
