import java.util.*;
import java.util.function.IntBinaryOperator;

/** An assembler and an interpreter, whose names are C#'s keywords. */
public class Main {
    enum Op {
        PUSH(1), LOAD(1), STORE(1), JUMP(1), JUMP_IF_ZERO(1), DUP(0), PRINT(0), HALT(0),
        ADD((a, b) -> a + b), SUB((a, b) -> a - b), MUL((a, b) -> a * b), DIV((a, b) -> a / b);

        private static final Map<String, Op> BY_NAME = new HashMap<>();

        static {
            for (Op op : values()) BY_NAME.put(op.name().toLowerCase(), op);
        }

        final int params;
        final IntBinaryOperator operator;

        Op(int params) {
            this.params = params;
            operator = null;
        }

        Op(IntBinaryOperator operator) {
            this.params = 0;
            this.operator = operator;
        }

        static Op lookup(String string) {
            return Optional.ofNullable(BY_NAME.get(string)).orElseThrow(() -> new Fault("unknown " + string, -1));
        }
    }

    static class Fault extends RuntimeException {
        final int at;

        Fault(String message, int at) {
            super(message);
            this.at = at;
        }
    }

    static class Program {
        private final byte[] program;

        Program(String source) {
            String[] in = source.trim().split("\\s+");
            Map<String, Integer> labels = new HashMap<>();
            int size = 0;
            for (String string : in) {
                if (string.endsWith(":")) labels.put(string.replace(":", ""), size);
                else size++;
            }
            program = new byte[size];
            for (int i = 0, out = 0; i < in.length; i++) {
                if (in[i].endsWith(":")) continue;
                Op op = Op.lookup(in[i]);
                program[out++] = (byte) op.ordinal();
                for (int left = op.params; left > 0; left--) {
                    Integer ref = labels.get(in[++i]);
                    program[out++] = ref != null ? ref.byteValue() : Byte.parseByte(in[i]);
                }
            }
        }

        byte[] program() { return program; }
    }

    static class Machine {
        private final int[] stack = new int[8], base = new int[2];
        private final List<Integer> out = new ArrayList<>();
        private int top, pc;
        private boolean checked = true;

        private int top() { return stack[top - 1]; }

        private int pop() {
            if (checked && top == 0) throw new Fault("underflow", pc);
            return stack[--top];
        }

        List<Integer> run(Program object) {
            byte[] code = object.program();
            loop:
            do {
                Op op = Op.values()[code[pc++]];
                int value;
                switch (op) {
                    case HALT: break loop;
                    case JUMP_IF_ZERO:
                        if (pop() != 0) {
                            pc++;
                            continue;
                        }
                    case JUMP: pc = code[pc]; continue loop;
                    case STORE: base[code[pc++]] = pop(); continue;
                    case PRINT: out.add(pop()); continue;
                    default:
                        int right = pop();
                        value = op.operator.applyAsInt(pop(), right);
                        break;
                    case PUSH: value = code[pc++]; break;
                    case LOAD: value = base[code[pc++]]; break;
                    case DUP: value = top();
                }
                stack[top++] = value;
            } while (pc < code.length);
            return out;
        }
    }

    public static void main(String[] args) {
        String factorials = "push 1 store 0 push 5 store 1 again: load 1 jump_if_zero end "
                + "load 0 load 1 mul dup print store 0 load 1 push -1 add store 1 jump again end: halt";
        for (String source : List.of(factorials, "push 1 add", "push 1 push 0 div", "fly")) {
            try {
                System.out.println(new Machine().run(new Program(source)));
            } catch (Fault e) {
                System.out.println(e.getMessage() + " at " + e.at);
            } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
                System.out.println("crashed: " + e.getMessage());
            }
        }
    }
}
