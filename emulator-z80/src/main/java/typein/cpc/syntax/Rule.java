package typein.cpc.syntax;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A piece of the grammar. Like BASIC itself, the parser chooses by the next token alone and never goes back. */
sealed interface Rule {
    /** How the manual would write it. */
    String usage();

    /** A keyword or a mark. */
    record Word(String text) implements Rule {
        @Override
        public String usage() {
            return Character.isLetter(text.charAt(0)) ? " " + text + " " : text;
        }
    }

    /** Something that the parser knows by name. */
    enum Part implements Rule {
        /** A line that must exist. */
        TARGET("line"),
        /** A target that may not come back. */
        SUBROUTINE("line"),
        LINE("line"),
        /** A variable or an array's element that is given a value. */
        VARIABLE("variable"),
        STRING_VARIABLE("variable$"),
        ASSIGNMENT("variable=value"),
        /** That of an IF, whose type counts only once THEN or GOTO has been found. */
        CONDITION("number"),
        COUNTER("variable"),
        ARRAY("name(size)"),
        NAME("name"),
        DEFINITION("name[(variables)]=value"),
        PROMPT("\"prompt\""),
        LETTERS("letter[-letter]"),
        TEXT("text"),
        /** A parameter of CALL or of an RSX. */
        PARAMETER("value"),
        /** INSTR's arguments, whose first may be left out. */
        SEARCH("[number,]string,string"),
        /** The statement's end. */
        END(""),
        /** Marks what BASIC 1.0 does not have. */
        NEW(""),
        /** The second bracket that DEC$ needs in BASIC 1.0. */
        OLD_BRACKET(""),
        /** Marks that what follows on the line is not always reached. */
        MAYBE("");

        private final String usage;

        Part(String usage) {
            this.usage = usage;
        }

        @Override
        public String usage() {
            return usage;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** An expression. If it is a plain number, that should lie in the range. */
    record Value(Type type, double min, double max) implements Rule {
        Value(Type type) {
            this(type, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }

        @Override
        public String usage() {
            return type.noun;
        }
    }

    record Sequence(List<Rule> rules) implements Rule {
        @Override
        public String usage() {
            return rules.stream().map(Rule::usage).collect(Collectors.joining());
        }
    }

    record Choice(List<Rule> rules) implements Rule {
        @Override
        public String usage() {
            return rules.stream()
                    .map(rule -> rule.usage().strip())
                    .filter(usage -> !usage.isEmpty())
                    .collect(Collectors.joining(" or "));
        }
    }

    /** From none up to so many. */
    record Repeat(Rule rule, int most) implements Rule {
        @Override
        public String usage() {
            return "[" + rule.usage().strip() + (most > 1 ? "...]" : "]");
        }
    }
}
