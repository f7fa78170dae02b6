import java.util.List;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> price = new CompletableFuture<>();
        CompletableFuture<String> label = price.thenApply(p -> p * 2).thenCombine(
                CompletableFuture.supplyAsync(() -> "EUR"), (amount, currency) -> amount + " " + currency);
        price.thenAccept(p -> System.out.println("price " + p));
        System.out.println(label.getNow("pending"));
        System.out.println(price.complete(21) + " " + price.complete(5));
        System.out.println(label.get());

        CompletableFuture<Integer> broken = new CompletableFuture<>();
        broken.completeExceptionally(new IllegalArgumentException("bad"));
        System.out.println(broken.handle((value, e) -> e.getMessage()).join());
        System.out.println(broken.thenApply(n -> n + 1).handle((value, e) -> e.getCause().getMessage()).join());
        System.out.println(broken.handle((value, e) -> e != null ? "no value" : "value " + value).join());
        System.out.println(broken.thenApply(n -> n + 1).exceptionally(e -> -1).join());
        try {
            broken.join();
        } catch (CompletionException e) {
            System.out.println("join " + e.getCause().getMessage());
        }

        try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
            List<CompletableFuture<Integer>> squares = List.of(1, 2, 3).stream()
                    .map(n -> CompletableFuture.supplyAsync(() -> n * n, pool))
                    .toList();
            CompletableFuture.allOf(squares.toArray(new CompletableFuture[0])).join();
            System.out.println(squares.stream().map(CompletableFuture::join).toList());
        }
        System.out.println(new CompletableFuture<String>().completeOnTimeout("late", 5, TimeUnit.MILLISECONDS).join());
    }
}
