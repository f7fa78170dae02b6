import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeSet;

public class Main {
    record Person(String name, Integer age) implements Comparable<Person> {
        @Override
        public int compareTo(Person other) {
            return name.compareTo(other.name);
        }
    }

    public static void main(String[] args) {
        List<Person> people = new ArrayList<>(List.of(new Person("bo", 30), new Person("Al", null), new Person("cy", 20)));
        people.sort(Comparator.comparing(Person::age, Comparator.nullsLast(Comparator.naturalOrder())));
        System.out.println(people);
        Collections.sort(people);
        System.out.println(people.get(0));
        List<String> words = Arrays.asList("b", null, "A");
        words.sort(Comparator.nullsFirst(String::compareToIgnoreCase));
        System.out.println(words);
        System.out.println(new TreeSet<>(people).last().name());
        PriorityQueue<Person> heap = new PriorityQueue<>(people);
        System.out.println(heap.poll().name());
    }
}
