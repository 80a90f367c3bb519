; Formulas: code for a machine with one accumulator, the long in A,B. A step takes two or three nibbles where the Saturn
; would take twenty, and so the composite functions fit the ROM. D1 points at the next step.
;
; All formulas lie in the ROM's last 4,096 nibbles, from the label formulas on, so that three nibbles name a place.
; Formula and machine code share the return stack: each do takes one level, and the interpreter one more.

BELOW           equ 1
EQUAL           equ 2
ABOVE           equ 4

; A step's first nibble is its routine's row here.
steps:  dw step_load,step_save,step_plus,step_minus,step_times,step_over,step_from,step_into
        dw step_if,step_go,step_do,step_apply,step_signed_by,long_negate,long_absolute,step_done

macro load value
        dn 0
        mention value
endm

; A real is rounded on the way, and so is the accumulator.
macro save place
        dn 1
        mention place
endm

macro plus value
        dn 2
        mention value
endm

macro minus value
        dn 3
        mention value
endm

macro times value
        dn 4
        mention value
endm

macro over value
        dn 5
        mention value
endm

; The value minus the accumulator.
macro from value
        dn 6
        mention value
endm

; The value over the accumulator.
macro into value
        dn 7
        mention value
endm

; Go to the target if the accumulator is BELOW, EQUAL to or ABOVE the value, or one of several of these.
macro go_if orders,value,target
        dn 8
        mention value
        dn orders
        con(3) target%&1000
endm

macro go target
        dn 9
        con(3) target%&1000
endm

; Run another formula, up to its done.
macro do target
        dn 10
        con(3) target%&1000
endm

; Call machine code, in decimal mode. It must keep D1.
macro apply routine
        dn 11
        dw routine
endm

; Negate if the value is negative.
macro signed_by value
        dn 12
        mention value
endm

macro negate
        dn 13
endm

macro absolute
        dn 14
endm

macro done
        dn 15
endm

; run_formula: returns at the formula's last done, in hexadecimal mode.
; In:       C field A = the formula; A,B = its accumulator
; Corrupts: all registers, command and scratch
run_formula:
        d1=c
        fetch angle,1
        store unit,1
next_step:
        call .step
        goto next_step
.step:  sethex
        c=0 a
        c=dat1 1
        d1=d1+ 1
        c=c+c a
        c=c+c a
        d=c a
        lc(5) steps
        c=c+d a
        d0=c
        c=dat0 4
        setdec
        pc=c

; The step_ routines.
; In, Out:  A,B = the accumulator; D1 = what follows in the formula
; Corrupts: C, D
step_load:
        call operand
        jump long_swap
step_plus:
        call operand
        jump long_add
step_from:
        call long_negate
        goto step_plus
step_minus:
        call operand
        jump long_subtract
step_times:
        call operand
        jump long_multiply
step_into:
        call operand
        call long_swap
        goto step_over.divide
step_over:
        call operand
.divide:
        jump long_divide
step_signed_by:
        call operand
        ?c=0 s rtnyes
        jump long_negate

step_if:
        call operand
        call long_compare
        d=c p
        c=dat1 1
        d1=d1+ 1
        c=c&d p
        ?c#0 p goyes step_go
        d1=d1+ 3
        rtn
step_go:
        copy_d1
        c=dat1 x
        d1=c
        rtn

step_do:
        c=rstk
        copy_d1
        rstk=c
        call step_go
        jump next_step
step_done:
        c=rstk
        c=rstk
        d1=c
        d1=d1+ 3
        d=c a
        lc(5) formulas
        ?d>=c a jump next_step
        sethex                  ; machine code called this formula
        c=d a
        rstk=c
        rtn

step_apply:
        c=0 a
        c=dat1 4
        d1=d1+ 4
        pc=c
