package typein.runner.cases;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import typein.machine.Machine;
import typein.runner.files.FileNames;

/** Outcomes as the JUnit XML that CI systems read: a suite a file. Times are emulated seconds. */
public final class JunitReport {
    private JunitReport() {}

    public static byte[] of(List<Outcome> outcomes) {
        Map<Path, List<Outcome>> byFile = outcomes.stream()
                .collect(Collectors.groupingBy(
                        outcome -> outcome.subject().file(), LinkedHashMap::new, Collectors.toList()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            start(xml, "testsuites", "typein", outcomes);
            for (Map.Entry<Path, List<Outcome>> suite : byFile.entrySet()) {
                start(xml, "testsuite", suite.getKey().toString(), suite.getValue());
                for (Outcome outcome : suite.getValue()) {
                    write(xml, outcome);
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        out.write('\n');
        return out.toByteArray();
    }

    private static void start(XMLStreamWriter xml, String element, String name, List<Outcome> outcomes)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", legal(name));
        xml.writeAttribute("tests", Integer.toString(outcomes.size()));
        xml.writeAttribute(
                "failures",
                Long.toString(outcomes.stream().filter(o -> !o.passed()).count()));
    }

    private static void write(XMLStreamWriter xml, Outcome outcome) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(FileNames.of(outcome.subject().file())));
        xml.writeAttribute("name", legal(outcome.subject().name()));
        xml.writeAttribute("time", Double.toString((double) outcome.emulatedMicros() / Machine.MICROS_PER_SECOND));
        if (!outcome.passed()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", outcome.fault().isPresent() ? "a step failed" : "the output differs");
            xml.writeCharacters(legal(outcome.explanation()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** XML has no way to write most control codes. */
    private static String legal(String text) {
        return text.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]", "\uFFFD");
    }
}
