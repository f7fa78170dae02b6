import java.util.*;

/** The order in which a service's classes and fields come to life. */
public class Main {
    static <T> T trace(String what, T value) {
        System.out.println(what + " = " + value);
        return value;
    }

    static class Defaults {
        static final int PORT = 8080;
        static final String HOST = trace("Defaults.HOST", "localhost");
    }

    static class Registry {
        private Registry() { System.out.println("Registry made"); }

        private static class Holder {
            static final Registry INSTANCE = new Registry();
        }

        final List<String> names = new ArrayList<>();

        static Registry get() { return Holder.INSTANCE; }
    }

    abstract static class Service {
        static int count = trace("Service.count", 0);
        protected String label = trace("Service.label", "service");
        final int id = ++count;

        {
            Registry.get().names.add(describe());
        }

        Service() { this("unnamed"); }

        Service(String name) {
            label += ":" + name;
            configure();
        }

        abstract void configure();
        String describe() { return label + id; }
        static String kind() { return "generic"; }
    }

    static class Server extends Service {
        static {
            System.out.println("Server loaded");
        }

        String label = "shadow";
        int port = Defaults.PORT;
        int backlog;
        final List<String> routes = new ArrayList<>(List.of("/"));
        final String address = Defaults.HOST + ":" + port;

        Server() { trace("Server()", super.label); }

        Server(int port) {
            if (port <= 0) throw new IllegalArgumentException("bad port " + port);
            String name = "p" + port;
            super(name);
            this.port = port;
        }

        @Override
        void configure() {
            trace("configure sees", port + " " + routes + " " + label);
            port = 1;
            backlog = 50;
        }

        static String kind() { return "server"; }
    }

    public static void main(String[] args) {
        System.out.println("port " + Defaults.PORT);
        Server first = new Server();
        Service second = new Server(9090);
        System.out.println(first.port + " " + first.backlog + " " + first.address + " " + first.label);
        System.out.println(second.label + " " + ((Server) second).label + " " + ((Server) second).port);
        try {
            new Server(-1);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage() + " after " + Service.count);
        }
        System.out.println(Registry.get().names + " " + Service.kind() + " " + Server.kind());
    }
}
