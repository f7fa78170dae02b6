import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

public class Main {
    public static void main(String[] args) {
        UUID id = UUID.fromString("F81D4FAE-7DEC-11D0-A765-00A0C91E6BF6");
        System.out.println(id + " v" + id.version() + " " + id.variant());
        System.out.println(id.getMostSignificantBits() + " " + id.getLeastSignificantBits() + " " + id.hashCode());
        System.out.println(new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits()).equals(id));
        UUID named = UUID.nameUUIDFromBytes("order-17".getBytes(StandardCharsets.UTF_8));
        List<UUID> ids = new ArrayList<>(List.of(new UUID(1, 2), named, id));
        Collections.sort(ids);
        System.out.println(ids);
        System.out.println(UUID.randomUUID().toString().length());
        try {
            UUID.fromString("not an id");
        } catch (IllegalArgumentException e) {
            System.out.println("rejected");
        }
    }
}
