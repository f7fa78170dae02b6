import com.acme.stock.*;

/** Code that is still to be ported. */
public class Delivery {
    static class Kitchen implements Scale {
        public String getUnit() { return "g"; }

        public long weigh(Shelf shelf) throws OverloadException {
            if (shelf.sumWeights() > 5000) throw new OverloadException("too heavy");
            return shelf.sumWeights();
        }
    }

    public static void main(String[] args) {
        Shelf shelf = new Shelf("A1");
        shelf.setLabel("B2");
        shelf.add("flour", 1500);
        shelf.add(new Crate("milk", 2000, Handling.KEEP_COLD));
        System.out.println(shelf.getLabel() + ": " + shelf.size() + " of " + Shelf.MAX_CRATES);
        System.out.println(shelf.get(1).getHandling() == Handling.KEEP_COLD);
        Scale scale = new Kitchen();
        try {
            System.out.println(shelf.ask(scale) + scale.getUnit());
            shelf.add("sugar", 9000);
            shelf.ask(scale);
        } catch (OverloadException e) {
            System.out.println(e.getMessage());
        }
    }
}
