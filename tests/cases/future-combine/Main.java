import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

public class Main {
    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> a = CompletableFuture.supplyAsync(() -> 6);
        CompletableFuture<String> b = a.thenApply(x -> x * 7).thenCombine(CompletableFuture.completedFuture("!"), (x, y) -> x + y);
        System.out.println(b.get());
        CompletableFuture<Integer> bad = CompletableFuture.supplyAsync(() -> {
            throw new IllegalStateException("boom");
        });
        System.out.println(bad.exceptionally(e -> -1).join());
        try {
            bad.get();
        } catch (ExecutionException e) {
            System.out.println(e.getCause().getMessage() + " " + e.getMessage());
        }
        System.out.println(bad.handle((v, e) -> e == null ? "ok" : e.getClass().getSimpleName()).join());
    }
}
