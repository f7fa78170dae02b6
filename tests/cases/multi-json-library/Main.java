import json.*;
import json.parser.Parser;

public class Main {
    public static void main(String[] args) {
        Json root = new Parser("""
                {"name": "Ada \\"L\\"", "tags": ["x", true, null], "born": {"year": 1815, "weight": -5.5}}
                """).parse();
        System.out.println(root.write());
        System.out.println(root.at("born", "year").map(Json::write).orElse("?") + " " + root.at("born", "day").isPresent());
        if (root instanceof Json.Object object) {
            object.members().forEach((key, value) -> System.out.println(key + " is " + value.type()));
        }
        for (String bad : new String[] {"[1,", "{1}", "nul"}) {
            try {
                new Parser(bad).parse();
            } catch (JsonException e) {
                System.out.println(e.getMessage() + " @" + e.getPosition());
            }
        }
    }
}
