import java.util.*;

public class Main {
    public static void main(String[] args) {
        Map<Integer, List<Integer>> edges = new HashMap<>();
        for (int[] edge : new int[][] {{1, 2}, {1, 3}, {2, 4}, {3, 4}}) {
            edges.computeIfAbsent(edge[0], node -> new ArrayList<>()).add(edge[1]);
        }
        Queue<Integer> waiting = new LinkedList<>();
        Set<Integer> visited = new LinkedHashSet<>();
        waiting.offer(1);
        while (!waiting.isEmpty()) {
            int node = waiting.poll();
            if (visited.add(node)) {
                waiting.addAll(edges.getOrDefault(node, Collections.emptyList()));
            }
        }
        System.out.println(visited + " " + waiting.poll() + " " + waiting.peek());
        Deque<Character> open = new ArrayDeque<>();
        open.push('(');
        open.push('[');
        open.offerLast('{');
        System.out.println(open + " " + open.pop() + " " + open.peekLast() + " " + open);
        PriorityQueue<String> byLength = new PriorityQueue<>((a, b) -> a.length() - b.length());
        Collections.addAll(byLength, "ccc", "bb", "aa", "dd", "e", "ff");
        System.out.println(byLength);
        while (!byLength.isEmpty()) {
            System.out.println(byLength.poll());
        }
    }
}
