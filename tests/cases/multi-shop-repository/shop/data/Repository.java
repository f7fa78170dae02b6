package shop.data;

import java.util.*;
import java.util.function.Predicate;

/**
 * Keeps entities by key.
 *
 * @param <E> the entities
 * @param <K> their keys
 */
public interface Repository<E extends Entity<K>, K extends Comparable<K>> {
    class NotFound extends NoSuchElementException {
        NotFound(Object key) { super("nothing has the key " + key); }
    }

    E save(E entity);
    Optional<E> find(K key);
    Collection<E> findAll();

    default E get(K key) { return find(key).orElseThrow(() -> new NotFound(key)); }
    default List<E> where(Predicate<? super E> test) { return findAll().stream().filter(test).toList(); }

    @SuppressWarnings("unchecked")
    default void saveAll(E... entities) {
        for (E entity : entities) save(entity);
    }
}
