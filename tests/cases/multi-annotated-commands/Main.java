import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

/** A shell that finds its commands and settings through annotations and reflection. */
public class Main {
    enum Role { GUEST, ADMIN }

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Command {
        String value();
        String[] aliases() default {};
        Role role() default Role.GUEST;
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    @interface Range {
        int min() default 0;
        int max();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Experimental {}

    @Experimental
    public static class Player {
        @Range(max = 10)
        private int volume = 5;
        @Range(min = 1, max = 3)
        private int speed = 1;

        public int getVolume() { return volume; }

        @Command(value = "louder", aliases = {"+", "up"})
        public String turnUp(int steps) { return "volume " + (volume += steps); }

        @Command("faster")
        public String speedUp(int steps) { return "speed " + (speed += steps); }

        @Deprecated
        @Command(value = "reset", role = Role.ADMIN)
        public String reset(int ignored) { throw new UnsupportedOperationException("no way back"); }
    }

    static class Shell {
        private final Map<String, Method> commands = new TreeMap<>();
        private final Object target;

        Shell(Object target) {
            this.target = target;
            for (Method method : target.getClass().getDeclaredMethods()) {
                Command command = method.getAnnotation(Command.class);
                if (command == null) continue;
                commands.put(command.value(), method);
                for (String alias : command.aliases()) commands.put(alias, method);
            }
        }

        String run(Role role, String name, int argument) throws ReflectiveOperationException {
            Method method = commands.get(name);
            if (method.getAnnotation(Command.class).role().compareTo(role) > 0) return "denied";
            try {
                return method.getName() + ": " + method.invoke(target, argument) + violations();
            } catch (InvocationTargetException e) {
                return "failed: " + e.getCause().getMessage();
            }
        }

        private List<String> violations() throws ReflectiveOperationException {
            List<String> found = new ArrayList<>();
            for (String name : List.of("volume", "speed")) {
                Field field = target.getClass().getDeclaredField(name);
                field.setAccessible(true);
                Range range = field.getAnnotation(Range.class);
                int value = field.getInt(target);
                if (value < range.min() || value > range.max()) found.add(field.getName() + " is out of range");
            }
            return found;
        }
    }

    public static void main(String[] args) throws Exception {
        Player player = new Player();
        Shell shell = new Shell(player);
        System.out.println(shell.commands.keySet() + " " + Player.class.isAnnotationPresent(Experimental.class));
        System.out.println(shell.run(Role.GUEST, "+", 3));
        System.out.println(shell.run(Role.GUEST, "faster", 7));
        System.out.println(shell.run(Role.GUEST, "reset", 0));
        System.out.println(shell.run(Role.ADMIN, "reset", 0));
        System.out.println(Player.class.getMethod("getVolume").invoke(player));
    }
}
