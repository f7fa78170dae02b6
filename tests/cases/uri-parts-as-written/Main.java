import java.net.*;
import java.nio.charset.StandardCharsets;

public class Main {
    public static void main(String[] args) throws Exception {
        URI uri = URI.create("https://Example.test/a/../b%20c?q=1%262#top");
        System.out.println(uri + " " + uri.getHost() + " " + uri.getPort());
        System.out.println(uri.getPath() + " " + uri.getRawPath() + " " + uri.getQuery() + " " + uri.getFragment());
        System.out.println(uri.normalize() + " " + uri.resolve("d?x=2"));
        URI bare = new URI("http://example.test");
        System.out.println(bare + " [" + bare.getPath() + "] " + bare.getQuery());
        URI relative = new URI("../img/logo.png");
        System.out.println(relative.isAbsolute() + " " + relative.getScheme() + " " + relative.getPath());
        System.out.println(URI.create("http://example.test/#a").equals(URI.create("http://example.test/#b")));
        try {
            new URI("http://example.test/a b");
        } catch (URISyntaxException e) {
            System.out.println("no spaces");
        }
        try {
            System.out.println(uri.toURL().getFile());
            System.out.println(URI.create("notes:today").toURL());
        } catch (MalformedURLException e) {
            System.out.println("unknown protocol");
        }
        String encoded = URLEncoder.encode("a b&c=\u00e9!(*)~", StandardCharsets.UTF_8);
        System.out.println(encoded + " " + URLDecoder.decode(encoded, "UTF-8").length());
    }
}
