import graph.Graph;
import graph.Path;
import graph.search.*;
import java.util.*;

public class Main {
    enum City { OSLO, BERN, ROME, RIGA, KYIV, LIMA }

    public static void main(String[] args) {
        Graph<City> map = new Graph<>();
        map.connect(City.OSLO, City.BERN, 14.5).connect(City.OSLO, City.RIGA, 8).connect(City.RIGA, City.KYIV, 8.25);
        map.connect(City.BERN, City.ROME, 7).connect(City.KYIV, City.ROME, 17).connect(City.OSLO, City.ROME, 30);
        List<Search<City>> searches = List.of(new Search.BreadthFirst<>(), new Cheapest<>());
        for (Search<City> search : searches) {
            for (City goal : EnumSet.of(City.ROME, City.LIMA)) {
                Path<City> path = search.find(map, City.OSLO, goal);
                System.out.println(search + ": " + (path == null ? "no way to " + goal : path + " " + path.getCost()));
            }
        }

        Graph<Integer> numbers = new Graph<>();
        for (int n = 1; n < 200; n++) numbers.connect(n, n + 1, 1).connect(n, n * 2, 1);
        Path<Integer> path = new Cheapest<Integer>().find(numbers, 1, 193);
        int sum = 0;
        for (int n : path) sum += n;
        Graph<Integer>.Edge edge = numbers.edgesOf(7).get(0);
        System.out.println(path + " " + sum + " " + edge.to + " " + edge.isDeadEnd() + " " + Search.getRuns());
    }
}
