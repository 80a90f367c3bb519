; Free firmware for the HP-32S: our own code, written to behave as Typein's model of the calculator does.
;
; Conventions, which the routines' headers take for granted:
; - Between routines the CPU is in hexadecimal mode with P = 0. Arithmetic is the exception, and says so.
; - Any routine may corrupt carry, SB and D0, unless it says that it keeps them.
; - R4 and two of the eight return levels belong to the interrupt handler, so calls nest six deep at most.
; - A header gives the names and what they do, then In, Out and Corrupts. A file's first lines may say them for all.
; - An error does not return: fail shows its message and goes back to main_loop.

        section rom,0,&8000

        include "hardware.asm"
        include "memory.asm"
        include "macros.asm"
        include "codes.asm"

        jump start
        org INTERRUPT_ENTRY
        include "keyboard.asm"
        include "main.asm"
        include "console.asm"
        include "dialogues.asm"
        include "entry.asm"
        include "catalogue.asm"
        include "keys.asm"
        include "screen.asm"
        include "format.asm"
        include "lcd.asm"
        include "font.asm"
        include "errors.asm"
        include "program.asm"
        include "processor.asm"
        include "variables.asm"
        include "functions.asm"
        include "instructions.asm"
        include "names.asm"
        include "bases.asm"
        include "jobs.asm"
        include "logarithms.asm"
        include "angles.asm"
        include "arithmetic.asm"
        include "interpreter.asm"
        include "operands.asm"
        include "products.asm"
        include "sums.asm"
        include "formulas/formulas.asm"

        assert $ <= CHECK_DIGITS,"the code runs into the check digits"
