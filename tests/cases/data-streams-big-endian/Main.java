import java.io.*;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(258);
            out.writeShort(-2);
            out.writeUTF("\u00e9\0");
            out.writeDouble(1.5);
            out.writeByte(200);
            System.out.println(out.size());
        }
        System.out.println(bytes.size() + " " + Arrays.toString(bytes.toByteArray()));
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            System.out.println(in.readInt() + " " + in.readUnsignedShort() + " " + in.readUTF().length());
            System.out.println(in.readDouble() + " " + in.available() + " " + in.readByte());
            in.readLong();
        } catch (EOFException e) {
            System.out.println("end");
        }
        File file = File.createTempFile("records", null);
        try (RandomAccessFile records = new RandomAccessFile(file, "rw")) {
            for (int i = 0; i < 4; i++) {
                records.writeInt(i * i);
            }
            records.seek(2 * Integer.BYTES);
            System.out.println(records.readInt() + " " + records.getFilePointer() + " " + records.length());
        }
        System.out.println(file.delete());
    }
}
