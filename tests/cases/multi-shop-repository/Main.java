import shop.data.*;
import shop.domain.*;

public class Main {
    public static void main(String[] args) {
        Repository<Product, String> products = new MemoryRepository<>();
        products.saveAll(new Product("tea", 350), new Product("mug", 900), new Product("pot", 2400));
        OrderRepository orders = new OrderRepository();
        orders.save(new Order(1L).add(products.get("tea"), 3).add(products.get("mug"), 2));
        orders.save(new Order(2L).add(products.get("pot"), 1));
        Order first = orders.get(1L);
        first.setStatus(first.getStatus().next());
        first.setDiscount(10);
        orders.save(first);

        for (Order order : orders.findAll()) {
            System.out.println(order + " " + order.getStatus().getLabel() + " " + order.getTotal() + " " + order.getDiscount());
        }
        System.out.println(orders.withStatus(Order.Status.NEW) + " " + orders.getRevenue());
        System.out.println(products.where(product -> product.getPrice() > 500) + " " + products.find("jam").isEmpty());
        try {
            orders.save(new Order(3L));
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        try {
            orders.get(3L);
        } catch (Repository.NotFound e) {
            System.out.println(e.getMessage());
        }
    }
}
