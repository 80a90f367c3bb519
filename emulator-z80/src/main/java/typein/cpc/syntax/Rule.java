package typein.cpc.syntax;

import java.util.List;

/** A piece of the grammar. Like BASIC itself, the parser chooses by the next token alone and never goes back. */
sealed interface Rule {

    /** A keyword or a mark. */
    record Word(String text) implements Rule {}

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

        /** How the manual would write it. */
        final String usage;

        Part(String usage) {
            this.usage = usage;
        }
    }

    /** An expression. If it is a plain number, that should lie in the range. */
    record Value(Type type, double min, double max) implements Rule {
        Value(Type type) {
            this(type, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    record Sequence(List<Rule> rules) implements Rule {}

    record Choice(List<Rule> rules) implements Rule {}

    /** From none up to so many. */
    record Repeat(Rule rule, int most) implements Rule {}
}
