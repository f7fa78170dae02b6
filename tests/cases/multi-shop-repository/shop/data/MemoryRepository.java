package shop.data;

import java.util.*;

public class MemoryRepository<E extends Entity<K>, K extends Comparable<K>> implements Repository<E, K> {
    protected final Map<K, E> rows = new TreeMap<>();

    @Override
    public E save(E entity) {
        entity.validate();
        entity.version++;
        rows.put(entity.getId(), entity);
        return entity;
    }

    @Override public Optional<E> find(K key) { return Optional.ofNullable(rows.get(key)); }
    @Override public List<E> findAll() { return new ArrayList<>(rows.values()); }
}
