package shop.data;

import java.util.Objects;

public abstract class Entity<K extends Comparable<K>> {
    private final K id;
    int version;

    protected Entity(K id) { this.id = Objects.requireNonNull(id, "id"); }

    public K getId() { return id; }
    protected void validate() {}

    @Override public boolean equals(Object other) { return other instanceof Entity<?> entity && id.equals(entity.id); }
    @Override public int hashCode() { return id.hashCode(); }
    @Override public String toString() { return getClass().getSimpleName() + "(" + id + " v" + version + ")"; }
}
