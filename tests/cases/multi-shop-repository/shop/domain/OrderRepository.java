package shop.domain;

import java.util.List;
import shop.data.MemoryRepository;

public class OrderRepository extends MemoryRepository<Order, Long> {
    public List<Order> withStatus(Order.Status status) { return where(order -> order.getStatus() == status); }
    public long getRevenue() { return rows.values().stream().mapToLong(Order::getTotal).sum(); }
}
