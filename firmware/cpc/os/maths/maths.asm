; Real arithmetic. docs/firmware.md gives the methods and the measured errors.
;
; A real is five bytes: a 32-bit mantissa, low byte first, whose leading 1 is replaced by the sign; then the exponent
; plus 128, or 0 for zero. Work is done on wide numbers (wide.asm) and rounded once, at the end: halves away from 0.
;
; Every real_ routine follows this contract, unless it states its own:
; In:       HL = x, and DE = y where there is one. Neither may lie under the lower ROM; y may be x, and is only read.
; Out:      x = the result; HL kept. Carry set if all went well; if not, A = one of the errors below.
; Corrupts: AF, BC, DE, IX, IY
;
; Nothing here uses the alternate registers, so interrupts are never held up.

; The errors have BASIC's numbers.
REAL_IMPROPER       equ 5           ; x is kept
REAL_OVERFLOW       equ 6           ; x is the largest real of the right sign
REAL_ZERO_DIVISOR   equ 11          ; the same

REAL_SIZE           equ 5
REAL_EXPONENT       equ 4           ; offset
REAL_BIAS           equ 128

WIDE_SIZE           equ 9
WIDE_TOP            equ 5           ; offsets
WIDE_SIGN           equ 6
WIDE_EXPONENT       equ 7

            vars MATHS_RAM
wide_y:         ds WIDE_SIZE        ; just below X, whose mantissa wide_reduce extends into it
wide_x:         ds WIDE_SIZE
wide_work:      ds 1                        ; an addition's signs, or a division's precision
maths_ram_end:
            endvars
            vars MATHS_SEED_RAM
real_state:             ds   4          ; of the random numbers
wide_result:            ds   2          ; the address of x
            endvars
            vars MATHS_DEGREES_RAM
real_degrees:           ds   1          ; 0 for radians
            endvars

            section lower
            include "wide.asm"
            include "add.asm"
            include "multiply.asm"
            include "divide.asm"
            include "convert.asm"
            include "series.asm"
            include "trigonometry.asm"
            include "powers.asm"
            include "random.asm"
