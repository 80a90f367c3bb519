package typein.runner.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * An entry of the keyword reference, in plain text.
 *
 * @param words the keywords that it explains
 * @param form how they are written; {@code [ ]} marks what may be left out
 */
public record Topic(String group, List<String> words, String form, String meaning) {
    private static final String BAR = " \\| ";

    /** Each row is a group's name, or else words, form and meaning, between bars. With no form, the words stand for it. */
    static List<Topic> table(String text) {
        List<Topic> topics = new ArrayList<>();
        String group = "";
        for (String row : text.split("\n", -1)) {
            String[] cells = row.split(BAR, 3);
            if (cells.length == 1) {
                group = row;
            } else {
                List<String> words = Stream.of(cells[0].split(" ", -1))
                        .map(word -> word.replace('_', ' '))
                        .toList();
                String form = cells.length == 3 ? cells[1] : String.join(", ", words);
                topics.add(new Topic(group, words, form, cells[cells.length - 1]));
            }
        }
        return List.copyOf(topics);
    }
}
