; SOLVE: a guarded secant search in four numbers. It takes the very steps of the model's Solver, which says why.
;
; BEST is the point of least |f|, and BEST_F that f. OTHER is the point before it, or the other end of the bracket, or the
; far side of the dip. SPARE is f there; in a dip, the near side instead.

WALK            equ ONE         ; the values of PHASE
DIP             equ TWO
BRACKET         equ THREE
        assert JOB_WALK == 1 && JOB_INTEGRAL == 4

PATIENCE        equ THIRTY
MAX_TIES        equ NINE
MAX_SHORT_STEPS equ THREE
LEVEL_STRIDE    equ SIX
MAX_STRIDE      equ HUNDRED
GOLDEN_CUT      equ POINT_38
NUDGE           equ POINT_06

; first_sample: start a job.
; In:       its variable's value
first_sample:
        save M
        load ZERO
        save STEPS
        save TIES
        load PHASE
        go_if ABOVE,BRACKET,start_integral
        load X
        go_if BELOW|ABOVE,M,.guesses
        go_if BELOW|ABOVE,ZERO,.beside
        load ONE
.beside:
        over THOUSAND
        plus M
        apply long_round
.guesses:
        save OTHER
        load M
        save BEST
        apply offer_sample

; take_value: go on with a job, whose function has left its value in X.
take_value:
        load PHASE
        go_if ABOVE,BRACKET,take_ordinate
        do solver_sample
        save M                  ; the new point is M, and f there N
        load X
        save N
        load STEPS
        go_if EQUAL,NINETY_NINE,.counted
        plus ONE
        save STEPS
.counted:
        go_if EQUAL,ONE,.first
        load X
        go_if BELOW|ABOVE,ZERO,.later
.first: load X
        save SPARE
        do take_as_best
        go_if EQUAL,ZERO,.exact
        load OTHER
        apply offer_sample
.exact: load M
        save OTHER
        go end_search
.later: signed_by BEST_F
        go_if ABOVE,ZERO,.same_sign
        load BRACKET
        save PHASE
        load ZERO
        save TIES
        go take_as_other
.same_sign:
        load PHASE
        go_if BELOW,BRACKET,.no_bracket
        load TIES
        go_if EQUAL,MAX_TIES,.short
        plus ONE
        save TIES
.short: do take_as_best
        load OTHER
        save M
        load SPARE
        save N
        go take_as_other
.no_bracket:
        load N
        go_if BELOW|ABOVE,BEST_F,.uneven
        load TIES
        go_if EQUAL,MAX_TIES,end_search
        plus ONE
        save TIES
.uneven:
        load PHASE
        go_if EQUAL,DIP,narrow_dip
        load BEST_F
        go_if EQUAL,SPARE,take_as_other
        do rise
        go_if BELOW|EQUAL,ZERO,take_as_other
        load DIP
        save PHASE
        go take_as_side

; take_as_other: the lower of the point M and the best one becomes the best.
take_as_other:
        do rise
        go_if BELOW,ZERO,.lower
        load M
        save OTHER
        load N
        save SPARE
        go go_on_searching
.lower: load BEST
        save OTHER
        load BEST_F
        save SPARE
        do take_as_best
        go go_on_searching

; narrow_dip: the point M lies between the best one and the far side.
narrow_dip:
        do rise
        go_if BELOW,ZERO,.lower
        load M
        save OTHER
        go .side
.lower: load BEST
        save SPARE
        do take_as_best
.side:  load SPARE
        save M
; Falls into take_as_side.

; take_as_side: the farther of M and the other side becomes the other.
take_as_side:
        load OTHER
        minus BEST
        absolute
        save U
        load M
        save SPARE
        minus BEST
        absolute
        go_if BELOW|EQUAL,U,go_on_searching
        load OTHER
        save SPARE
        load M
        save OTHER
; Falls into go_on_searching.

; go_on_searching: offer the next sample, if there is one between the points that are known.
go_on_searching:
        do solver_sample
        go_if EQUAL,BEST,.stuck
        go_if EQUAL,OTHER,.stuck
        apply offer_sample
.stuck: load PHASE
        go_if BELOW,BRACKET,end_search
        load TIES
        go_if EQUAL|ABOVE,MAX_SHORT_STEPS,end_search
        load MAX_SHORT_STEPS    ; a secant's step may have underflowed
        save TIES
        go go_on_searching

; end_search: the root or the best estimate, the estimate before it, and f.
end_search:
        load ZERO
        save T
        load OTHER
        save Y
        load BEST
        save X
        load BEST_F
        save Z
        go_if EQUAL,ZERO,.root
        load PHASE
        go_if EQUAL,BRACKET,.root
        load X
        apply end_job_without_root
.root:  load X
        apply end_job

; take_as_best: the point M, with N.
; Out:      N
take_as_best:
        load M
        save BEST
        load N
        save BEST_F
        done

; rise: negative if N is lower than BEST_F, and positive if that is the lower: nearer to 0, or as near and negative.
; Corrupts: U
rise:   load BEST_F
        absolute
        save U
        load N
        absolute
        minus U
        go_if BELOW|ABOVE,ZERO,return
        load N
        minus BEST_F
        done

; solver_sample: where the function is wanted next.
; Corrupts: U, V
solver_sample:
        load STEPS
        go_if EQUAL,ZERO,.best
        go_if ABOVE,ONE,.later
        load OTHER
        done
.later: go_if BELOW,PATIENCE,.share
        load PHASE
        go_if EQUAL,WALK,.share
        load BEST
        times OTHER
        go_if EQUAL|ABOVE,ZERO,.share
        load ZERO
        done
.share: load PHASE
        go_if EQUAL,DIP,.dip
        go_if EQUAL,BRACKET,.bracket
        load BEST_F
        go_if EQUAL,SPARE,.level
        load STEPS
        go_if BELOW,PATIENCE,.secant
        minus PATIENCE
        plus TWO
        save U
        times U
        go .away
.level: load LEVEL_STRIDE
        go .away
.secant:
        do secant
        negate
        go_if BELOW,MAX_STRIDE,.away
        load MAX_STRIDE
.away:  negate
        go .step
.dip:   load GOLDEN_CUT
        go .step
.bracket:
        load TIES
        go_if EQUAL|ABOVE,MAX_SHORT_STEPS,.halve
        plus ONE
        save U
        do secant
        times U
        go_if BELOW,HALF,.step
.halve: load HALF
.step:  save U
        load OTHER
        minus BEST
        times U
        go_if EQUAL,ZERO,.best
        save U
        do moved
        go_if BELOW|ABOVE,BEST,return
        apply last_unit
        signed_by U
        save U
        times NUDGE
        do moved
        go_if BELOW|ABOVE,BEST,return
        load U
        times POINT_6           ; ten times the nudge
        go moved
.best:  load BEST
        done

; moved: the real that is so far from the best point.
moved:  plus BEST
        apply long_round
        done

; secant: how much of the way from the best point to the other the line through them meets 0.
secant: load BEST_F
        minus SPARE
        into BEST_F
        done
