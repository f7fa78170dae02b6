import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws Exception {
        ByteBuffer buffer = ByteBuffer.allocate(16);
        buffer.putShort((short) 3).put("abc".getBytes(StandardCharsets.UTF_8)).putInt(-2).put((byte) 0xF0);
        buffer.flip();
        byte[] name = new byte[buffer.getShort()];
        buffer.get(name);
        System.out.println(new String(name, StandardCharsets.UTF_8) + " " + buffer.remaining() + " " + buffer);
        ByteBuffer rest = buffer.slice().order(ByteOrder.LITTLE_ENDIAN);
        System.out.println(rest.getInt() + " " + rest.get() + " " + rest.order());
        rest.put(0, (byte) 7);
        System.out.println(buffer.getInt());
        try {
            buffer.getLong();
        } catch (BufferUnderflowException e) {
            System.out.println("short by " + (8 - buffer.remaining()));
        }
        buffer.compact();
        System.out.println(buffer.position() + " " + Arrays.toString(ByteBuffer.allocate(4).putFloat(1f).array()));
        System.out.println(StandardCharsets.UTF_8.decode(ByteBuffer.wrap(name, 1, 2)));
    }
}
