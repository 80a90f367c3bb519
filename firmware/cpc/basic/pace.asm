; Pace. Listings wait with empty loops, and a type-in game has no clock but BASIC's own speed, so what would be quicker than on
; the original lingers. Each delay belongs to a piece of work, whichever statement asks for it. docs/compatibility.md has the
; times that result.

; Microseconds of delay.
PACE_INTEGER_OPERAND    equ 128             ; a constant, or a variable or array element
PACE_STRING_OPERAND     equ 80
PACE_INTEGER_OPERATOR   equ 80              ; between two integers
PACE_FUNCTION           equ 192             ; of one argument, if it gives a number
PACE_LONG_FUNCTION      equ 288             ; of several
PACE_ELEMENT            equ 288             ; finding it in its array
PACE_IF                 equ 288
PACE_INTEGER_NEXT       equ 32
PACE_REAL_NEXT          equ 32
PACE_WEND               equ 48
PACE_STREAM             equ 160             ; a statement that may name a stream
PACE_PRINT_ITEM         equ 368
PACE_READ_ITEM          equ 400
PACE_DATA_SEARCH        equ 32              ; each statement passed on the way to a DATA
PACE_RND                equ 304
PACE_INTEGER_DIGIT      equ 256             ; in making text of an integer
PACE_WHOLE_REAL_TEXT    equ 4100            ; of a real that needs no scaling here
PACE_ATN                equ 10600
PACE_EXP                equ 5600
PACE_LOG                equ 2600            ; and LOG10
PACE_POWER              equ 8000            ; unless the power is a small whole number
PACE_SIN                equ 6900            ; and COS
PACE_SQR                equ 20200
PACE_TAN                equ 19000

LINGER_CALL     equ 31                      ; what linger takes before its first step
LINGER_STEP     equ 16
LONG_STEP       equ LINGER_CALL+6*LINGER_STEP+4

; pace: let some microseconds pass.
; Corrupts: nothing
            macro pace microseconds
            call linger
            db   (microseconds-LINGER_CALL+LINGER_STEP/2)/LINGER_STEP+1
            endm

; linger: what pace calls. The byte after the CALL is one more than the number of steps.
; Corrupts: nothing
linger:     ex   (sp),hl
            push af
            ld   a,(hl)
            inc  hl
            jr   .count
.step:      ex   (sp),hl                    ; twice, since it is slow and then changes nothing
            ex   (sp),hl
.count:     dec  a
            jr   nz,.step
            pop  af
            ex   (sp),hl
            ret

; linger_long: for delays of milliseconds.
; In:       A = how many times LONG_STEP
; Corrupts: AF
linger_long:
            pace LONG_STEP-4
            dec  a
            jr   nz,linger_long
            ret
