package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Comparison;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a package's problem.xml, with errors that name it. */
record Xml(Path file, Element element) {
    private static final long MOST_BYTES = 16 * Quantities.MIB;
    private static final int DEEPEST = 50;

    /** A document type is refused, and with it every entity, so the file can make the parser read nothing else. */
    static Xml read(Path file) {
        String text = Text.read(Folders.read(file, MOST_BYTES)).strip();
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return new Xml(
                    file, parser.parse(new InputSource(new StringReader(text))).getDocumentElement());
        } catch (SAXParseException e) {
            throw new InputException(file + ":" + e.getLineNumber() + ": "
                    + (text.contains("<!DOCTYPE")
                            ? "has a DOCTYPE, which Polygon never writes and Krait does not read"
                            : "is not well-formed XML: " + e.getMessage()));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new JudgeException("cannot parse " + file + ": " + e.getMessage());
        }
    }

    /** The elements at a path below this one, such as "assets/solutions/solution". */
    List<Xml> all(String path) {
        String[] steps = path.split("/", 2);
        List<Xml> found = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(steps[0])) {
                Xml inner = new Xml(file, child);
                found.addAll(steps.length == 1 ? List.of(inner) : inner.all(steps[1]));
            }
        }
        return found;
    }

    Optional<Xml> first(String path) {
        return all(path).stream().findFirst();
    }

    Xml required(String path) {
        return first(path).orElseThrow(() -> error("has no <" + path + ">"));
    }

    /** Empty for an attribute that is not there. */
    String get(String attribute) {
        return element.getAttribute(attribute).strip();
    }

    String text() {
        return element.getTextContent().strip();
    }

    /** Checks a value of this element. */
    double number(String value, double least, double most) {
        double number = Comparison.NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
        if (!(number >= least && number <= most)) {
            throw error("has \"" + Excerpts.line(value) + "\", where a number from " + Quantities.number(least, 0)
                    + " to " + Quantities.number(most, 0) + " belongs");
        }
        return number;
    }

    /** A place in the package, which need not exist. What a package takes from elsewhere could reach contestants. */
    Path resolve(String path) {
        Path folder = file.resolveSibling("");
        Path place = folder.resolve(path.replace('\\', '/')).normalize();
        if (!Folders.real(place).startsWith(Folders.real(folder))) {
            throw error("names " + Excerpts.line(path) + ", which is outside the package");
        }
        return place;
    }

    /** The file that its "path" attribute names. */
    Path path() {
        Path place = resolve(get("path"));
        if (!Files.isRegularFile(place)) {
            throw error("names \"" + Excerpts.line(get("path")) + "\", which is not in the package");
        }
        return place;
    }

    InputException error(String complaint) {
        return new InputException(file, "<" + element.getTagName() + "> " + complaint);
    }
}
