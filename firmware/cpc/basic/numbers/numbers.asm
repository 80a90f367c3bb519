; Numbers as text: reading them, printing them, and the fields of PRINT USING and DEC$.
; These run with the lower ROM off, and keep IX and IY. What they leave in RAM lasts until the next call.

NUM_DIGITS      equ 9               ; that a real is printed with

            vars workspace_end
num_value:      ds REAL_SIZE        ; a real that was read, or is being printed
num_digits:     ds NUM_DIGITS       ; as characters
num_style:      ds 1                ; the field last scanned: see using.asm
num_before:     ds 1                ;   its places before the point
num_after:      ds 1                ;   and after
num_text:       ds 40                       ; the longest is 20 digits with their commas, an exponent and signs
num_text_limit:
            assert $ <= &B100,"the variables of numbers run into the firmware's"
            assert hi(num_value) == hi(num_text_limit),"they are stepped through by the low byte"
            endvars

            section basic
            include "parse.asm"
            include "print.asm"
            include "using.asm"
