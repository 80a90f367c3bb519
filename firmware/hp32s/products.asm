; Sums of exact products, for where two nearly cancel. A product of two reals is taken as two longs: its high twelve
; digits and its low twelve. The high parts are added first, and if they cancel, nothing has been lost.

; For formulas: add p*q + r*s, or p*q - r*s. The four have at most twelve digits, and none is U, which is corrupted.
macro plus_products p,q,r,s
        products add_products,p,q,r,s
endm

macro plus_cross_products p,q,r,s
        products add_cross_products,p,q,r,s
endm

macro products routine,p,q,r,s
        apply routine
        mention p
        mention q
        mention r
        mention s
endm

; add_products, add_cross_products
; In, Out:  A,B = the sum; D1 = the four operands, and then what follows them
; Corrupts: C, D, U
add_products:
        st=0 CROSSED
        goto add_cross_products.parts
add_cross_products:
        st=1 CROSSED
.parts: st=0 LOW_PART
        copy_d1
        store first_factor,2
.pair:  st=0 SUBTRACTING
        call add_part
        ?st=0 CROSSED goyes .second
        st=1 SUBTRACTING
.second:
        call add_part
        ?st=1 LOW_PART rtnyes
        st=1 LOW_PART
        fetch first_factor,2
        d=c b
.rewind:
        d1=d1- 1
        copy_d1
        ?c#d b goyes .rewind
        goto .pair

; add_part: add one part of a product, or with ST SUBTRACTING take it off.
; In:       A,B = the sum; D1 = two operands; ST LOW_PART = which part
; Out:      A,B; D1 = what follows them
; Corrupts: C, D, U
add_part:
        call keep_in_u
        call operand
        call long_swap
        call operand
        a=a+c a
        call multiply_signs
        c=b w
        b=0 w
        p= 16-12
.digit: dsrc
        goto .count
.add:   b=b+c w
.count: d=d-1 xs
        gonc .add
        bsr w
        d=0 xs
        bcex xs
        cdex xs                 ; a low digit takes the place of the multiplier's that has been used
        p=p+1
        gonc .digit
        a=a+1 a
        ?st=0 LOW_PART goyes .part
        rept 4
        dsrc
        endr
        c=d w
        b=c w
        lc(5) &12
        a=a-c a
.part:  call normalise
        ?st=0 SUBTRACTING goyes .sum
        call long_negate
.sum:   call fetch_u
        jump long_add
