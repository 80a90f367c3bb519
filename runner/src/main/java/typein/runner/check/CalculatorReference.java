package typein.runner.check;

import java.util.List;

/** The calculator's functions in brief, for an editor's help. */
final class CalculatorReference {
    static final List<Topic> TOPICS = Topic.table("""
            Arithmetic
            + - × ÷ | Y plus, minus, times or over X
            y^x | Y to the power X
            x√y | the Xth root of Y (32SII)
            % | X percent of Y; Y stays
            %CHG | the change from Y to X, in percent; Y stays
            +/- | X with the other sign
            SQRT | the square root
            x² | the square
            1/x | the reciprocal
            e^x LN | the exponential; the natural logarithm
            10^x LOG | ten to the power X; the logarithm to base 10
            IP FP | the part of X before the point; after it
            RND | X rounded to what the display shows
            ABS | X without its sign
            π | 3.14159265359
            Angles and conversions
            SIN COS TAN | sine, cosine and tangent, in the angle mode
            ASIN ACOS ATAN | their inverses
            SINH COSH TANH | hyperbolic sine, cosine and tangent
            ASINH ACOSH ATANH | their inverses
            y,x→θ,r θ,r→y,x | to polar coordinates; to rectangular
            →HR →HMS | hours, minutes and seconds to decimal hours; and back
            →DEG →RAD | radians to degrees; and back
            →KG →LB | pounds to kilograms; and back (32SII)
            →°C →°F | Fahrenheit to Celsius; and back (32SII)
            →CM →IN | inches to centimetres; and back (32SII)
            →L →GAL | US gallons to litres; and back (32SII)
            Probability and statistics
            Cn,r Pn,r | the combinations of Y things, X at a time; the permutations
            x! | the factorial, or the gamma function of X+1
            RANDOM | the next random number from 0 to 1
            SEED | start the random numbers from X
            Σ+ Σ- | add the point X, Y to the sums; take it out
            CLΣ | clear the sums
            n | the number of points
            Σx Σy Σx² Σy² Σxy | the sums of the values, of their squares and of their products
            x̄ ȳ | the means
            x̄w | the mean of x, weighted by y
            sx sy | the standard deviations of a sample
            σx σy | the standard deviations of a population (32SII)
            r m b | the best straight line's correlation, slope and intercept
            x̂ ŷ | the x on that line for a given y; the y for a given x
            The stack
            ENTER | copy X into Y; the next number replaces X
            CLx | clear X; the next number replaces it
            x<>y | exchange X and Y
            R↓ | roll the stack down
            R↑ | roll the stack up (32SII)
            LASTx | X as it was before the last function
            Variables
            STO | STO v | store X. A variable is A to Z, i, or (i), the one that i points to
            STO+ STO- STO× STO÷ | STO+ v, STO- v, STO× v, STO÷ v | change the variable by X
            RCL | RCL v | recall a variable
            RCL+ RCL- RCL× RCL÷ | RCL+ v, RCL- v, RCL× v, RCL÷ v | change X by the variable
            x<> | x<> v | exchange X and a variable (32SII)
            INPUT | INPUT v | stop and ask for a variable; R/S goes on
            VIEW | VIEW v | stop and show a variable; with PSE next, only pause
            CLVARS | clear all variables
            Control
            LBL | LBL label | start a routine, A to Z
            GTO | GTO label | jump
            XEQ | XEQ label | call a routine
            RTN | go back to the caller, or stop
            STOP | stop; R/S goes on
            PSE | pause, and show X
            x=y? x≠y? x<y? x>y? | compare X with Y, and skip the next line if it is false
            x=0? x≠0? x<0? x>0? | compare X with 0, and skip the next line if it is false
            x≤y? x≥y? x≤0? x≥0? | compare, and skip the next line if it is false (32SII)
            ISG | ISG v | for v = count.fffii: add ii (or 1), and skip the next line if the count is then above fff
            DSE | DSE v | for v = count.fffii: take off ii (or 1), and skip the next line if the count is then fff \
            or less
            SF CF | SF flag, CF flag | set a flag; clear it
            FS? | FS? flag | skip the next line unless the flag is set
            Solving and integrating
            FN= | FN= label | choose the routine to solve or integrate
            SOLVE | SOLVE v | find the v at which it gives 0; a program skips the next line if there is none
            ∫FN_d | ∫FN d v | integrate it over v, from Y to X
            Modes
            DEG RAD GRAD | angles in degrees, radians or grads
            FIX SCI ENG | FIX n, SCI n, ENG n | show n places: fixed, scientific, or with an exponent in threes
            ALL | show all digits
            RADIX. RADIX, | a point or a comma as the decimal mark
            DEC HEX OCT BIN | base 10, 16, 8 or 2
            /c | X is the largest denominator of fractions (32SII)
            Complex numbers
            CMPLX+ CMPLX- CMPLX× CMPLX÷ CMPLXy^x | arithmetic on Z + iT and X + iY
            CMPLX+/- CMPLX1/x CMPLXLN CMPLXe^x | the negative, reciprocal, logarithm and exponential of X + iY
            CMPLXSIN CMPLXCOS CMPLXTAN | its sine, cosine and tangent
            """);

    private CalculatorReference() {}
}
