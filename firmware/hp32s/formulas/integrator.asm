; Integration by Romberg's method. It takes the very steps of the model's Integrator, which says why.
;
; Samples lie v^2 (3 - 2v) of the way between the limits, for v = NUMERATOR / DENOMINATOR. TOTAL and DOUBT are weighted
; sums of the values and of their last digits' units, and the COLUMNs are the last row of Romberg's table.

LOWER           equ BEST
UPPER           equ BEST_F
BEFORE          equ OTHER       ; the variable's value, which it gets back
NUMERATOR       equ SPARE
AGREEMENTS      equ TIES

; start_integral
; In:       M = the variable's value
start_integral:
        load M
        save BEFORE
        load Y
        save LOWER
        load X
        save UPPER
        load ZERO
        save TOTAL
        save DOUBT
        save ESTIMATE
        load ONE
.level: times TWO
        save DENOMINATOR
        load ONE
.sample:
        save NUMERATOR
        over DENOMINATOR
        save U
        plus U
        from THREE
        save V
        load U
        times U
        times V
        save V
        do width
        times V
        plus LOWER
        apply offer_sample

; width: the upper limit less the lower.
width:  load UPPER
        minus LOWER
        done

macro romberg column
        load column
        save U
        load M
        save column
        do extrapolate
endm

; take_ordinate: take_value, for an integral.
take_ordinate:
        load ONE
        save STEPS
        load NUMERATOR
        over DENOMINATOR
        save M
        from ONE
        times M
        save M                  ; the weight
        times X
        plus TOTAL
        save TOTAL
        load X
        apply last_unit
        save U
        apply shown_unit
        go_if ABOVE,U,.doubt
        load U
.doubt: times M
        plus DOUBT
        save DOUBT
        load NUMERATOR
        plus TWO
        go_if BELOW,DENOMINATOR,start_integral.sample

        do width
        times TOTAL
        times SIX
        over DENOMINATOR
        save M
        load ONE
        save N
        romberg COLUMN_0
        romberg COLUMN_1
        romberg COLUMN_2
        romberg COLUMN_3
        romberg COLUMN_4
        romberg COLUMN_5

        load ONE
        over DENOMINATOR
        from DENOMINATOR
        save V
        do width
        absolute
        times DOUBT
        times THREE
        over V
        save N                  ; the uncertainty that the display format implies
        load M
        minus ESTIMATE
        absolute
        go_if BELOW|EQUAL,N,.agrees
        save N
        load ZERO
        go .counted
.agrees:
        load AGREEMENTS
        plus ONE
.counted:
        save AGREEMENTS
        load M
        save ESTIMATE
        load DENOMINATOR
        go_if ABOVE,TEN_THOUSAND,.end   ; 16,383 samples
        go_if BELOW,TWELVE,start_integral.level ; fewer than 15
        load AGREEMENTS
        go_if EQUAL|ABOVE,TWO,.end
        load DENOMINATOR
        go start_integral.level
.end:   load M
        save X
        load N
        save Y
        load UPPER
        save Z
        load LOWER
        save T
        load BEFORE
        apply end_job

; extrapolate: go one column to the right, if the table has one there yet.
; In:       M = the estimate; U = the one above it; N = 2 to the power of the column
; Out:      M, N
; Corrupts: V
extrapolate:
        load N
        times TWO
        save N
        go_if EQUAL|ABOVE,DENOMINATOR,return
        times N
        minus ONE
        save V
        load M
        minus U
        over V
        plus M
        save M
        done
