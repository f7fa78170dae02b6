import java.text.*;
import java.util.*;

public class Main {
    static Date read(DateFormat format, String text) {
        try {
            return format.parse(text);
        } catch (ParseException e) {
            System.out.println(e.getMessage());
            return null;
        }
    }

    public static void main(String[] args) {
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm", Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("GMT+2"));
        Date date = read(format, "2023-2-30 25:00 or so");
        System.out.println(format.format(date) + " " + date.getTime());
        format.setLenient(false);
        System.out.println(read(format, "2023-02-30 10:00") == null);
        format.setTimeZone(TimeZone.getTimeZone("No/Such_Zone"));
        System.out.println(format.getTimeZone().getID() + " " + format.format(date));
        System.out.println(date.toInstant() + " " + date.after(new Date(0)));
    }
}
