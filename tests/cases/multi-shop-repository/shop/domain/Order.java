package shop.domain;

import java.util.*;
import shop.data.Entity;

public class Order extends Entity<Long> {
    public enum Status {
        NEW("just placed"), PAID("paid for"), SENT("on its way");

        private final String label;

        Status(String label) { this.label = label; }
        public String getLabel() { return label; }
        public Status next() { return values()[Math.min(ordinal() + 1, values().length - 1)]; }
    }

    private final Map<Product, Integer> lines = new LinkedHashMap<>();
    private Status status = Status.NEW;
    private Integer discount;

    public Order(Long id) { super(id); }

    public Order add(Product product, int quantity) {
        lines.merge(product, quantity, Integer::sum);
        return this;
    }

    public Status getStatus() { return status; }
    public void setStatus(Status status) { this.status = status; }
    public Integer getDiscount() { return discount; }
    public void setDiscount(Integer discount) { this.discount = discount; }

    public int getTotal() {
        int total = lines.entrySet().stream().mapToInt(line -> line.getKey().getPrice() * line.getValue()).sum();
        return discount == null ? total : total - total * discount / 100;
    }

    @Override
    protected void validate() {
        if (lines.isEmpty()) throw new IllegalStateException(this + " is empty");
    }
}
