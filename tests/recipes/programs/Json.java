import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.*;

public class Json {
    enum Size { SMALL, LARGE }

    enum Coin {
        DIME(10);

        final int cents;

        Coin(int cents) { this.cents = cents; }
    }

    record Point(int x, String label) {}

    static class Item {
        public int id = 1;
    }

    static class Order extends Item {
        private String firstName = "ann";
        private String secret = "s";
        private int count = 4;
        private boolean paid;
        public String note;
        public Integer depth;
        public double price = 2;
        public Size size = Size.SMALL;
        public Coin coin = Coin.DIME;
        public byte[] data = {-1};
        public Item peer;
        public List<Point> points = List.of(new Point(1, null));
        public Map<String, Object> extras = new LinkedHashMap<>();
        public Set<String> tags = new LinkedHashSet<>(List.of("b", "a"));
        public BigDecimal total = new BigDecimal("1.50");

        public String getFirstName() { return firstName; }
        public void setFirstName(String name) { firstName = name + "!"; }
        public int getCount() { return count; }
        public boolean isPaid() { return paid; }
        public double getURLPrice() { return price; }
    }

    static class Renamed {
        @SerializedName("user_name") private String userName = "ann";
        transient int cache = 2;
    }

    static class Annotated {
        @JsonProperty("user_name") private String userName = "ann";
        @JsonIgnore public int hidden = 1;
    }

    static String described(Order order) {
        return order.firstName + order.count + order.note + order.depth + order.size + order.points + order.extras + order.tags;
    }

    public static void main(String[] args) throws IOException {
        Order order = new Order();
        order.peer = new Order();
        order.extras.put("a", 1.0);
        String json = """
            {"firstName": "bo", "count": "7", "note": 5, "depth": null, "size": "LARGE", "points": [{"x": 2}],
             "extras": {"a": [1, 2.5, 5000000000, true, null]}, "tags": ["z"]}""";

        Gson gson = new Gson();
        System.out.println(gson.toJson(order));
        System.out.println(gson.toJson(new Renamed()));
        System.out.println(new GsonBuilder().serializeNulls().setPrettyPrinting().create().toJson(order.points));
        System.out.println(described(gson.fromJson(json, Order.class)));
        System.out.println(described(gson.fromJson("{\"count\": null, \"Note\": \"no\"}", Order.class)));
        Map<String, List<Point>> groups = gson.fromJson("{\"a\": [{\"x\": 3}]}", new TypeToken<Map<String, List<Point>>>() {}.getType());
        System.out.println(groups.get("a").get(0).x());

        ObjectMapper mapper = new ObjectMapper();
        System.out.println(mapper.writeValueAsString(order));
        System.out.println(mapper.writeValueAsString(new Annotated()));
        System.out.println(described(mapper.readValue(json, Order.class)));
        System.out.println(mapper.readValue("[{\"x\": 3}]", new TypeReference<List<Point>>() {}));
        try {
            mapper.readValue("{\"Note\": 1}", Order.class);
        } catch (IOException e) {
            System.out.println("unknown");
        }
        ObjectMapper lenient = new ObjectMapper().configure(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, false);
        lenient.setSerializationInclusion(JsonInclude.Include.NON_NULL);
        System.out.println(lenient.writeValueAsString(lenient.readValue("{\"x\": 1, \"y\": 2}", Point.class)));
    }
}
