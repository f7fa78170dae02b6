import java.util.*;

/** Code from before generics: raw types, casts and enumerations. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class Main {
    interface Filter {
        public abstract boolean accept(Object candidate);
    }

    static final class Part implements Comparable {
        public static final int SMALL = 0, LARGE = 1;
        private String m_name;
        private int m_size;
        private Vector m_children = new Vector();

        public Part(String name, int size) {
            m_name = name;
            m_size = size;
        }

        public String getName() { return m_name; }
        public int getSize() { return m_size; }
        public void addChild(Part child) { m_children.addElement(child); }
        public Enumeration children() { return m_children.elements(); }
        public int compareTo(Object other) { return m_name.compareTo(((Part) other).m_name); }
        public String toString() { return new StringBuffer(m_name).append('#').append(m_size).toString(); }
    }

    static class Catalogue {
        private static Catalogue instance;
        private Hashtable byName = new Hashtable();
        private List all = new ArrayList();

        private Catalogue() {}

        public static synchronized Catalogue getInstance() {
            if (instance == null) instance = new Catalogue();
            return instance;
        }

        public Part define(String name, int size, String parts[]) {
            Part part = new Part(name, size);
            for (int i = 0; parts != null && i < parts.length; i++) part.addChild((Part) byName.get(parts[i]));
            byName.put(name, part);
            all.add(part);
            return part;
        }

        public List select(Filter filter) {
            List result = new LinkedList();
            for (Iterator it = all.iterator(); it.hasNext(); ) {
                Object next = it.next();
                if (filter.accept(next)) result.add(next);
            }
            Collections.sort(result);
            return result;
        }

        public void explode(Part part, Map counts) {
            Integer count = (Integer) counts.get(part.getName());
            counts.put(part.getName(), Integer.valueOf(count == null ? 1 : count.intValue() + 1));
            for (Enumeration e = part.children(); e.hasMoreElements(); ) explode((Part) e.nextElement(), counts);
        }
    }

    public static void main(String args[]) {
        Catalogue catalogue = Catalogue.getInstance();
        catalogue.define("spoke", Part.SMALL, null);
        catalogue.define("rim", Part.LARGE, null);
        catalogue.define("wheel", Part.LARGE, new String[] {"spoke", "spoke", "rim"});
        Part bike = catalogue.define("bike", Part.LARGE, new String[] {"wheel", "wheel"});

        final int wanted = Part.LARGE;
        List large = catalogue.select(new Filter() {
            public boolean accept(Object candidate) { return ((Part) candidate).getSize() == wanted; }
        });
        System.out.println(large);
        Collections.sort(large, new Comparator() {
            public int compare(Object a, Object b) { return ((Part) b).getName().length() - ((Part) a).getName().length(); }
        });
        Part[] parts = (Part[]) large.toArray(new Part[large.size()]);
        System.out.println(parts[0].getName() + " " + parts.length);

        Map counts = new TreeMap();
        Catalogue.getInstance().explode(bike, counts);
        for (Iterator it = counts.entrySet().iterator(); it.hasNext(); ) {
            Map.Entry entry = (Map.Entry) it.next();
            System.out.println(entry.getKey() + " x" + entry.getValue());
        }
    }
}
