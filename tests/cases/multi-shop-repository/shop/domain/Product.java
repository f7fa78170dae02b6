package shop.domain;

import shop.data.Entity;

public class Product extends Entity<String> {
    private final int price;

    public Product(String name, int price) {
        super(name);
        this.price = price;
    }

    public int getPrice() { return price; }
}
