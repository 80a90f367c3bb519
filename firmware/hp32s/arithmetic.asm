; Decimal arithmetic. All of it runs in decimal mode, and leaves P = 0.
;
; A real fills one register: sign in S (0 or 9), 12 digits in M, exponent in X (ten's complement).
; A long takes two: a head, with the sign in S and the exponent in field A, and 15 digits with the units in nibble 14.
; The first operand is the long in A and B, and the second the one in C and D.
;
; A result that has lost digits never ends in 0 (see jam). So pack can tell a tie from a near miss, and + - * / and the
; square root are correctly rounded.

MAX_EXPONENT equ &499

; unpack_both, unpack: turn reals into longs.
; In:       A = a real; for unpack_both, C = another
; Out:      A,B = the long; C,D = the other; decimal mode
unpack_both:
        setdec
        d=0 w
        d=c m
        c=0 m
        d=c xs
        d=d+d xs
        d=0 xs
        gonc unpack
        c=c-1 m                 ; carries a negative exponent's nines up through field A
unpack: setdec
        b=0 w
        b=a m
        a=0 m
        b=a xs
        b=b+b xs
        b=0 xs
        rtnnc
        a=a-1 m
        rtn

; pack: round a long to 12 digits, ties to even. Overflow gives the largest number, and underflow 0.
; In:       A,B
; Out:      A = the real; ST OVERFLOWED is set if it did
; Corrupts: B, C
pack:   c=b w
        lc(3) &500
        ?b<c x goyes .rounded
        ?b>c x goyes .up
        ?cbit=0 12 goyes .rounded
.up:    b=b+1 m
        gonc .rounded
        b=b+1 s
        call normalise
.rounded:
        ?b=0 m goyes .zero
        lc(5) MAX_EXPONENT
        ?a<=c a goyes .fits
        c=-c a
        ?a>=c a goyes .fits
        a=a+a a
        goc .zero
        st=1 OVERFLOWED
        la(15) &999999999999000+MAX_EXPONENT
        rtn
.fits:  a=b m
        rtn
.zero:  a=0 w
        rtn

; long_round: as pack, but the result stays a long, and an overflow is not noted.
; In, Out:  A,B
; Corrupts: C
long_round:
        call pack
        st=0 OVERFLOWED
        jump unpack

; jam: mark digits as inexact, if SB says that they are, by making a last digit of 0 a 1.
; In:       B = digits; SB; P = 0
; Out:      B
jam:    ?sb=0 rtnyes
.always:
        ?b#0 p rtnyes
        b=b+1 p
        rtn

; normalise: bring a long's first digit to nibble 14. Zero gets a head of 0.
; In:       A,B, with up to 16 digits
; Out:      A,B
normalise:
        p= 0
        ?b=0 w goyes long_zero
        ?b=0 s goyes .left
        sb=0
        bsr w
        a=a+1 a
        goto jam
.left:  p= 14
.next:  ?b#0 p goyes .done
        bsl w
        a=a-1 a
        goto .next
.done:  p= 0
        rtn

; long_zero, long_one: the constants.
; Out:      A,B
long_zero:
        a=0 w
        b=0 w
        rtn
long_one:
        call long_zero
        b=b+1 s
        bsr w
        rtn

; long_swap: exchange the two operands.
; In, Out:  A,B and C,D
long_swap:
        acex w
        cdex w
        bcex w
        cdex w
        rtn

; long_negate, long_absolute: 0 never has a sign.
; In, Out:  A,B
long_negate:
        ?b=0 w rtnyes
        a=-a-1 s
        rtn
long_absolute:
        a=0 s
        rtn

; long_compare
; In:       A,B and C,D
; Out:      C nibble 0 = whether the first is BELOW, EQUAL to or ABOVE the second
; Corrupts: C
long_compare:
        ?a#c s goyes .larger
        ?b=0 w goyes .digits
        ?d=0 w goyes .digits
        c=a-c a
        ?c=0 a goyes .digits
        c=c+c a
        goc .smaller
.larger:
        ?a#0 s goyes .below
.above: lc(1) ABOVE
        rtn
.digits:
        c=d w
        ?b>c w goyes .larger
        ?b<c w goyes .smaller
        lc(1) EQUAL
        rtn
.smaller:
        ?a#0 s goyes .above
.below: lc(1) BELOW
        rtn

; long_subtract, long_add
; In:       A,B and C,D
; Out:      A,B = the first minus, or plus, the second
; Corrupts: C, D
long_subtract:
        c=-c-1 s
long_add:
        ?d=0 w rtnyes
        ?b=0 w goyes long_swap
        c=a-c a
        p= 4
        ?c=0 p goyes .align
        c=a-c a                 ; the second has the larger exponent
        call long_swap
        c=a-c a
.align: p= 0
        cdex w
        bcex w                  ; B = the digits to shift, C = the others, D = sign and count
        sb=0
.shift: d=d-1 a
        goc .aligned
        bsr w
        ?b#0 w goyes .shift
.aligned:
        call jam
        cdex s
        ?a#c s goyes .unlike
        c=0 s
        b=b+c w
        jump normalise
.unlike:
        c=0 s
        b=c-b w
        jumpnc normalise
        b=-b w
        a=-a-1 s
        jump normalise

; long_multiply
; In:       A,B and C,D
; Out:      A,B = their product
; Corrupts: C, D
long_multiply:
        a=a+c a
        call multiply_signs
        c=b w
        b=0 w
        sb=0
.digit: bsr w
        goto .count
.add:   b=b+c w
.count: d=d-1 p
        gonc .add
        p=p+1
        ?p# 15 goyes .digit
        p= 0
        call jam
        jump normalise

; multiply_signs
; In:       A,C = heads
; Out:      A's sign is that of their product
multiply_signs:
        ?c=0 s rtnyes
        a=-a-1 s
        rtn

; long_divide: fails if the second operand is 0.
; In:       A,B and C,D
; Out:      A,B = the first over the second
; Corrupts: C, D
long_divide:
        call divide_digits
        goto take_digits

; divide_digits: as long_divide, but unfinished.
; Out:      A = head, C = 15 digits, B = ten times the remainder
divide_digits:
        ?d=0 w jump fail_divide_by_0
        a=a-c a
        call multiply_signs
        c=d w
        d=0 w
        ?b>=c w goyes .start
        bsl w
        a=a-1 a
.start: p= 14
        goto .try
.count: d=d+1 p
.try:   b=b-c w
        gonc .count
        b=b+c w
        bsl w
        p=p-1
        gonc .try
        c=d w
        p= 0
        rtn

; take_digits: finish a division or a square root.
; In:       A = head, C = digits, B = remainder
; Out:      A,B
; Corrupts: C
take_digits:
        p= 0
        bcex w
        ?c=0 w jump normalise
        call jam.always
        jump normalise

; long_square_root: 14 digits, one by one, taking away odd numbers. Fails if the operand is negative.
; In:       A,B; a fifteenth digit may be lost
; Out:      A,B
; Corrupts: C, D
long_square_root:
        ?a#0 s jump fail_sqrt_negative
        ?abit=1 0 goyes .halve  ; an odd exponent leaves two digits before the point
        bsr w
.halve: lc(5) &4000             ; which makes the exponent positive
        a=a+c a
        c=a a
        a=a+a a
        a=a+a a
        a=a+c a
        asr a
        lc(5) &2000
        a=a-c a
        c=0 w                   ; twice the root so far, with the units in nibble 13
        d=0 w
        p= 13
        d=d+1 p                 ; one in the place being found
        goto .try
.fits:  c=c+d w
.try:   c=c+d w
        b=b-c w
        gonc .fits
        b=b+c w
        c=c-d w
        bsl w
        dsr w
        p=p-1
        gonc .try
        d=c w                   ; times 5 halves it and moves the units to nibble 14
        c=c+c w
        c=c+c w
        c=c+d w
        jump take_digits

; find_fraction: find where a long's fraction starts.
; In:       A = head
; Out:      P = the nibble of the first digit after the point: 14 if all are, and 0 at the least
; Corrupts: C field A
find_fraction:
        c=a a
        c=c+c a
        p= 14
        rtnc
        c=a a
.next:  p=p-1
        ?p= 0 rtnyes
        c=c-1 a
        gonc .next
        rtn

; long_integer_part, long_fraction_part
; In:       A,B; a fifteenth digit counts as part of the fraction
; Out:      A,B
; Corrupts: C
long_integer_part:
        call find_fraction
        b=0 wp
        jump normalise
long_fraction_part:
        call find_fraction
        c=0 w
        c=b wp
        b=c w
        jump normalise
