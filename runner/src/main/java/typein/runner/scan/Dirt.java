package typein.runner.scan;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wipes out what stands apart at the end of a row and is no print: a rule, a stain, or the other side showing through. */
final class Dirt {
    private static final Pattern GAP = Pattern.compile("(?<=\\S) {2,}(?=\\S)");
    /** In units of the page's noise. */
    private static final double ALIKE = 2.2;

    private Dirt() {}

    /** The shapes have been named. */
    static void wipe(Shapes shapes, List<List<RowCell>> rows) {
        Shape blank = new Shape(' ');
        for (List<RowCell> row : rows) {
            String text = Lines.text(row, RowCell::character);
            for (Matcher gap = GAP.matcher(text); gap.find(); ) {
                List<Mark> tail = RowCell.marks(row.subList(gap.end(), row.size()));
                if (isDirt(shapes, tail, text.substring(gap.end()), gap.end() - gap.start())) {
                    tail.forEach(mark -> {
                        blank.take(mark);
                        mark.rivals = "";
                    });
                    break;
                }
            }
        }
        shapes.tidy();
    }

    private static boolean isDirt(Shapes shapes, List<Mark> tail, String text, int gap) {
        long sound = tail.stream()
                .filter(mark -> mark.shape.size() > 2 && shapes.distance(mark, mark.shape) < ALIKE)
                .filter(mark -> "_`~^|.,'".indexOf(mark.shape.character) < 0)
                .count();
        long legible = tail.stream()
                .filter(mark -> mark.cost(mark.shape.character) < 0.3)
                .filter(mark -> Character.isLetterOrDigit(mark.shape.character)
                        || "*#!$%&()[]{}<>".indexOf(mark.shape.character) >= 0)
                .count();
        boolean closesString = text.startsWith("\"") && sound > 0;
        return !closesString && Math.max(sound, legible) < (gap > 2 ? 0.5 : 0.2) * tail.size();
    }
}
