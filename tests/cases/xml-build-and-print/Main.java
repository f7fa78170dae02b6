import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

public class Main {
    static String print(Node node, boolean indents) throws TransformerException {
        Transformer transformer = TransformerFactory.newInstance().newTransformer();
        if (indents) {
            transformer.setOutputProperty(OutputKeys.INDENT, "yes");
            transformer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "2");
        }
        StringWriter text = new StringWriter();
        transformer.transform(new DOMSource(node), new StreamResult(text));
        return text.toString();
    }

    public static void main(String[] args) throws Exception {
        Document document = DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
        Element order = document.createElement("order");
        order.setAttribute("state", "\"new\"");
        order.setAttribute("id", "7");
        document.appendChild(order);
        Element line = document.createElement("line");
        line.setTextContent("salt & pepper");
        order.appendChild(line);
        order.appendChild(document.createElement("gift"));
        System.out.println(print(document, false));
        System.out.print(print(document, true));
        System.out.print(print(order, true));
        document.setXmlStandalone(true);
        System.out.print(print(document, true));
    }
}
