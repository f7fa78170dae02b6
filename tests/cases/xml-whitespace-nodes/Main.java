import java.io.StringReader;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.*;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

public class Main {
    public static void main(String[] args) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        DocumentBuilder builder = factory.newDocumentBuilder();
        String xml = "<?xml version=\"1.0\"?>\n<shop>\n  <item price=\"2.5\" id=\"a\">pear</item>\n  <item price=\"4\"/>\n</shop>";
        Document document = builder.parse(new InputSource(new StringReader(xml)));
        System.out.println(document.getFirstChild().getNodeName());
        NodeList children = document.getDocumentElement().getChildNodes();
        for (int i = 0; i < children.getLength(); i++) {
            Node child = children.item(i);
            switch (child.getNodeType()) {
                case Node.TEXT_NODE -> System.out.println("text of " + child.getNodeValue().length());
                case Node.ELEMENT_NODE -> {
                    Element item = (Element) child;
                    System.out.println(item.getAttributes().item(0).getNodeName() + " [" + item.getAttribute("id") + "] " + item.getNodeValue());
                }
                default -> System.out.println("other");
            }
        }
        XPath path = XPathFactory.newInstance().newXPath();
        System.out.println(path.evaluate("sum(//@price)", document));
        System.out.println(((NodeList) path.evaluate("//item[@price > 3]", document, XPathConstants.NODESET)).getLength());
        try {
            builder.parse(new InputSource(new StringReader("<!DOCTYPE a []><a/>")));
        } catch (SAXException e) {
            System.out.println("refused");
        }
    }
}
