package dev.krait.judge.core.yaml;

import dev.krait.judge.core.base.Quantities;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes YAML documents. */
public final class YamlWriter {
    private YamlWriter() {}

    /** A document, indented as BAPCtools does it, of a place or of maps and lists with places and plain values in them. */
    public static String write(Object value) {
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        StringWriter text = new StringWriter();
        org.yaml.snakeyaml.Yaml writer = new org.yaml.snakeyaml.Yaml(options);
        writer.serialize(nodeOf(value, writer), text);
        return text.toString();
    }

    private static Node nodeOf(Object value, org.yaml.snakeyaml.Yaml writer) {
        if (value instanceof Yaml place) {
            Node node = place.node();
            return node != null ? node : new ScalarNode(Tag.NULL, "", null, null, ScalarStyle.PLAIN);
        }
        if (value instanceof Map<?, ?> map) {
            List<NodeTuple> entries = map.entrySet().stream()
                    .map(entry -> new NodeTuple(nodeOf(entry.getKey(), writer), nodeOf(entry.getValue(), writer)))
                    .toList();
            return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
        }
        if (value instanceof List<?> list) {
            return new SequenceNode(
                    Tag.SEQ, list.stream().map(item -> nodeOf(item, writer)).toList(), FlowStyle.FLOW);
        }
        if (value instanceof Double number) {
            String text = Quantities.number(number, 9);
            return new ScalarNode(text.contains(".") ? Tag.FLOAT : Tag.INT, text, null, null, ScalarStyle.PLAIN);
        }
        return writer.represent(value);
    }
}
