; Logarithms and powers, by shifting and adding, in decimal mode.
;
; y^x needs ln y to 16 digits when its result nears 1E499, so the work is done in wide numbers: 32 digits with one
; before the point. A and D hold the high and low halves of the accumulator, B and C those of the addend, and R0 and R1
; those of a second accumulator. Where a wide number floats, R2 is its head, as for a long.

macro wide high,low
        con(16) low,high
endm

; ln(1 + 10^-j), for j = 0 to 15.
log_table:
        wide &0693147180559945,&3094172321214582
        wide &0095310179804324,&8600439521232808
        wide &0009950330853168,&0828482153575443
        wide &0000999500333083,&5331668093989205
        wide &0000099995000333,&3083353331666810
        wide &0000009999950000,&3333308333533332
        wide &0000000999999500,&0003333330833335
        wide &0000000099999995,&0000003333333083
        wide &0000000009999999,&9500000003333333
        wide &0000000000999999,&9995000000003333
        wide &0000000000099999,&9999950000000003
        wide &0000000000009999,&9999999500000000
        wide &0000000000000999,&9999999995000000
        wide &0000000000000099,&9999999999950000
        wide &0000000000000009,&9999999999999500
        wide &0000000000000000,&9999999999999995
ln_10:  wide &2302585092994045,&6840179914546844

LOG_E_DIGITS equ &434294481903252

; long_ln, long_log: fail unless the operand is positive.
; In:       A,B
; Out:      A,B
; Corrupts: C, D, R0-R3
long_ln:
        call wide_ln
        jump wide_to_long
long_log:
        call wide_ln
        c=0 w
        lc(15) LOG_E_DIGITS
        b=c w
        c=0 w
        c=c-1 a
        call wide_multiply
        jump wide_to_long

; long_exp, long_ten_power
; In:       A,B
; Out:      A,B
; Corrupts: C, D, R0-R3
long_exp:
        r2=a
        a=b w
        asl w
        d=0 w
        jump wide_exp
long_ten_power:
        r0=a
        a=b w
        r1=a
        c=0 w
        r2=c
        call load_ln_10
        a=b w
        d=c w
        c=r1
        b=c w
        c=r0
        call wide_multiply
        jump wide_exp

; long_power: fails for 0 to a power that is not positive, and for a negative number to one that is not whole.
; In:       A,B = the base; stack_x = the power, and C,D the same
; Out:      A,B
; Corrupts: C, D, R0-R3, ST NEGATIVE
long_power:
        st=0 NEGATIVE
        ?b#0 w goyes .some
        ?d=0 w goyes .invalid
        ?c=0 s rtnyes
.invalid:
        jump fail_invalid_power
.some:  ?a=0 s goyes .positive
        a=0 s
        call long_swap
        r0=c
        call find_fraction
        ?b#0 wp goyes .invalid
        p=p+1
        c=b p
        c=c+c p
        c=c+c p
        c=c+b p                 ; five times the units digit ends in 5 if it is odd
        ?c=0 p goyes .even
        st=1 NEGATIVE
.even:  p= 0
        c=r0
        call long_swap
.positive:
        call wide_ln
        ar0ex
        d0=(5) stack_x
        a=dat0 w
        call unpack
        c=a w
        a=r0
        call wide_multiply
        call wide_exp
        ?st=0 NEGATIVE rtnyes
        a=a-1 s
        rtn

; raise_to_m
; In:       A,B = a positive number; long_m = a power
; Out:      A,B
; Corrupts: C, D, R0-R3
raise_to_m:
        call wide_ln
        fetch long_m+5,16
        b=c w
        b=0 s
        fetch long_m,5
        call wide_multiply
        jump wide_exp

; wide_ln: for y = f * 10^k with f in (0.1, 1], ln y = k ln 10 + ln f. The factors 1 + 10^-j that bring f up to 1 give
; -ln f as the sum of their logarithms. Fails unless the operand is positive.
; In:       A,B
; Out:      A,D,R2 = its logarithm
; Corrupts: B, C, R0, R1, R3
wide_ln:
        ?b=0 w jump fail_log_0
        ?a#0 s jump fail_log_negative
        r3=a
        a=0 w
        r0=a
        r1=a
        r2=a
        d=0 w
        bsl w                   ; f, with all 32 digits after the point, so that reaching 1 sets carry
        a=a+1 s
        abex w
        ?a#b w goyes .factors
        a=0 w                   ; f is 1
        goto .decades
.factors:
        c=r3
        c=c+1 a
        r3=c
        d0=(5) log_table
.try:   call wide_grow
        goc .too_far
        call wide_exchange
        call load_addend
        call wide_add
        call wide_exchange
        goto .try
.too_far:
        call wide_subtract
        call next_factor
        gonc .try
        call wide_negate        ; what f still lacks is its own logarithm, to 30 places
        b=a w
        c=d w
        call shift_addend
        call wide_exchange
        call wide_add
.decades:                       ; A,D = -ln f and R3 = k
        c=r3
        ?c=0 a goyes .below_1
        b=c a
        b=b+b a
        gonc .scale
.below_1:
        c=-c a
        r3=c
        c=r2
        c=c-1 s
        r2=c
.scale: c=r3
        b=c a
        lc(5) 3
        ?b<=c a goyes .signed
        r2=c.f a                ; k ln 10 needs four digits before the point
        call shift_accumulator_3
        call load_ln_10
        call shift_addend_3
        goto .loaded
.signed:
        call load_ln_10
.loaded:
        cr2ex
        ?c#0 s goyes .same_sign
        cr2ex
        call wide_negate
        goto .count
.same_sign:
        cr2ex
        goto .count
.add:   call wide_add
.count: cr3ex
        c=c-1 a
        cr3ex
        gonc .add
        rtn

; wide_exp: takes out whole multiples of ln 10, then the logarithms of factors 1 + 10^-j, which build the result.
; In:       A,D,R2
; Out:      A,B = its exponential, as a long
; Corrupts: C, D, R0-R3
wide_exp:
        call wide_normalise
        jumpc long_one
        c=r2
        b=c a
        lc(5) 3
        b=c-b a                 ; places to shift, to leave four digits before the point
        c=b a
        c=c+c a
        gonc .count
.beyond:
        call long_one
        la(5) &1999
        goto .signed
.align: call shift_accumulator
.count: b=b-1 a
        gonc .align
        c=0 w
        r3=c
        call load_ln_10
        call shift_addend_3
.decade:
        call wide_subtract
        goc .reduced
        cr3ex
        c=c+1 x
        cr3ex
        gonc .decade
        goto .beyond
.reduced:
        cr2ex
        ?c=0 s goyes .add_back
        cr2ex
        call wide_negate        ; e^-t = 10^(-n-1) * e^((n+1) ln 10 - t)
        goto .factors
.add_back:
        cr2ex
        call wide_add
.factors:
        call shift_accumulator_left
        call shift_accumulator_left
        call shift_accumulator_left
        c=0 w
        r1=c
        c=c+1 s
        r0=c
        d0=(5) log_table
.try:   call load_addend
        call wide_subtract
        goc .too_far
        call wide_exchange
        call wide_grow
        call wide_exchange
        goto .try
.too_far:
        call wide_add
        call next_factor
        gonc .try
        a=r0
        b=a w
        bsr w
        a=r3
        a=0 s
.signed:
        c=r2
        ?c=0 s rtnyes
        a=-a-1 a
        rtn

; wide_multiply
; In:       A,D,R2; C,B = a long's head and digits
; Out:      A,D,R2 = their product
; Corrupts: B, C, R3
wide_multiply:
        ar2ex
        a=a+c a
        a=a+1 a
        call multiply_signs
        ar2ex
        c=b w
        r3=c
        call wide_normalise
        b=a w
        c=d w
        call shift_addend       ; room for the product to grow
        a=0 w
        d=0 w
.digit: call shift_accumulator
        goto .count
.add:   call wide_add
.count: cr3ex
        c=c-1 p
        cr3ex
        gonc .add
        p=p+1
        ?p# 15 goyes .digit
        p= 0
        rtn

; wide_to_long
; In:       A,D,R2
; Out:      A,B
; Corrupts: C, D, R2
wide_to_long:
        call wide_normalise
        b=a w
        bsr w
        a=r2
        jump normalise

; wide_normalise: bring the first digit to the top.
; In, Out:  A,D,R2
; Out:      carry set if the number is 0
; Corrupts: C
wide_normalise:
        ?a#0 w goyes .test
        ?d=0 w rtnyes
.shift: call shift_accumulator_left
        c=r2
        c=c-1 a
        r2=c
.test:  ?a=0 s goyes .shift
        rtncc

; next_factor: go on to the next j.
; In, Out:  P = j, D0 = its row of log_table
; Out:      carry set after the last
next_factor:
        d0=d0+ 16
        d0=d0+ 16
        p=p+1
        rtn

; wide_grow: multiply the accumulator by 1 + 10^-j.
; In:       A,D; P = j
; Out:      A,D; B,C = what was added; carry set if it overflowed
; Corrupts: R3 field S
wide_grow:
        c=r3
        c=p 15
        r3=c
        b=a w
        c=d w
        goto .count
.shift: csr w                   ; as shift_addend; most of the time goes here
        bsrc
        bcex s
.count: p=p-1
        gonc .shift
        cr3ex
        p=c 15
        cr3ex
; Falls into wide_add.

; wide_add, wide_subtract
; In:       A,D and B,C
; Out:      A,D; carry set on overflow or borrow
wide_add:
        d=d+c w
        gonc .high
        a=a+1 w
        gonc .high
        a=b w
        rtn
.high:  a=a+b w
        rtn
wide_subtract:
        d=d-c w
        gonc .high
        a=a-1 w
        gonc .high
        a=a-b w
        rtnsc
.high:  a=a-b w
        rtn

; wide_negate
; In, Out:  A,D
wide_negate:
        a=-a-1 w
        d=-d w
        rtnc
        a=a+1 w
        rtn

; wide_exchange: swap the two accumulators.
; In, Out:  A,D and R0,R1
wide_exchange:
        ar0ex
        cdex w
        cr1ex
        cdex w
        rtn

; load_ln_10, load_addend
; In:       for load_addend, D0 = a wide number
; Out:      B,C = the number; D0 = its address
load_ln_10:
        d0=(5) ln_10
load_addend:
        d0=d0+ 16
        c=dat0 w
        b=c w
        d0=d0- 16
        c=dat0 w
        rtn

; shift_addend_3, shift_addend: divide by 1000 or by 10.
; In, Out:  B,C
shift_addend_3:
        call shift_addend
        call shift_addend
shift_addend:
        csr w
        bsrc
        bcex s
        rtn

; shift_accumulator_3, shift_accumulator: divide by 1000 or by 10.
; In, Out:  A,D
shift_accumulator_3:
        call shift_accumulator
        call shift_accumulator
shift_accumulator:
        dsr w
        asrc
        cdex s
        acex s
        cdex s
        rtn

; shift_accumulator_left: multiply by 10.
; In, Out:  A,D
; Corrupts: C field S
shift_accumulator_left:
        c=d s
        a=c s
        aslc
        dsl w
        rtn
