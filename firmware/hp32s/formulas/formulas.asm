; The functions that are written as formulas, in the steps of interpreter.asm. A formula takes its argument in the
; accumulator and leaves its result there, and keeps M, N, U and V, unless its header says more. An op_ formula is an
; instruction, as in functions.asm.

FORMULA_PAGE    equ ROM_END-&1000

        if $ < FORMULA_PAGE
        org FORMULA_PAGE
        endif
formulas:

; finish_x, finish_push, finish_pair: ends of instructions. The accumulator replaces X, or is pushed; or M and N replace
; X and Y.
finish_x:
        apply replace_x
return: done
finish_push:
        apply fit
        apply push
        done
finish_pair:
        load N
        save Y
finish_m:
        load M
        go finish_x

; invalid_data: fails.
invalid_data:
        apply fail_invalid_data

; root: the square root. One step of Newton's makes all fifteen digits good.
; Corrupts: U, V
root:   go_if EQUAL,ZERO,return
        save U
        apply long_square_root
        save V
        into U
        plus V
        over TWO
        done

        include "trigonometry.asm"
        include "hyperbolics.asm"
        include "conversions.asm"
        include "probability.asm"
        include "statistics.asm"
        include "complex.asm"
        include "solver.asm"
        include "integrator.asm"
