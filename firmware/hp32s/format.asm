; Numbers as text. These are put_ routines, as in lcd.asm, but may corrupt any register other than the cursor.
; Counts and exponents are binary here.

; to_bcd
; In:       A field X = a binary number below 1000
; Out:      C field A = its decimal digits
; Corrupts: A
to_bcd: c=0 a
        p= 16-12
.bit:   setdec
        c=c+c a
        sethex
        a=a+a x
        gonc .next
        c=c+1 a
.next:  p=p+1
        gonc .bit
        rtn

; from_bcd
; In:       A field X = three decimal digits; any P and mode
; Out:      C field A = their binary value
; Corrupts: A field X, D field A
from_bcd:
        sethex
        c=0 a
        p= 2
.digit: c=c+c a
        d=c a
        c=c+c a
        c=c+c a
        c=c+d a
        goto .count
.add:   c=c+1 a
.count: a=a-1 p
        gonc .add
        p=p-1
        gonc .digit
        p= 0
        rtn

; exponent_of
; In:       A = a long's head; any mode
; Out:      C field A = its exponent in binary; carry set if that is negative
; Corrupts: A, D field A
exponent_of:
        call from_bcd
        ?abit=0 12 goyes .done
        la(5) 1000
        c=c-a a
        rtnsc
.done:  rtncc

; round_to_places, round_to_digits: half away from zero, to decimal places or to significant digits. The second cuts
; the largest numbers, since there is no 1E500 to round them to.
; In:       R0 = a real; C field A = how many
; Out:      A,B = the long
; Corrupts: C, D, R3
round_to_places:
        r3=c
        a=r0
        call unpack
        call exponent_of
        a=r3
        c=c+a a
        c=c+1 a
.digits:
        d=c a
        a=r0
        call unpack
        sethex
        lc(5) MAX_DIGITS
        ?d<c a goyes .some
        d=d+d a
        rtnnc
        jump long_zero
.some:  lc(1) 14
        c=c-d p
        p=c 0
        c=0 w
        lc(1) 5
        setdec
        b=b+c w
        b=0 wp
        call normalise
        sethex
        rtn
round_to_digits:
        call round_to_places.digits
        lc(5) &500
        ?a#c a rtnyes
        a=r0
        call unpack
        sethex
        lc(1) 14
        c=c-d p
        p=c 0
        b=0 wp
        p= 0
        rtn

; put_digits
; In:       B = digits from nibble 14 down, D field A = how many
; Out:      B = those that are left
; Corrupts: A, C, D, R3
put_digits:
        d=d-1 a
        rtnc
        call next_digit
        call put_char
        goto put_digits

; next_digit
; In, Out:  B = digits from nibble 14 down
; Out:      C field B = the first one's character; beyond 9, a letter
; Corrupts: A
next_digit:
        bsl w
        c=b s
        b=0 s
        p=c 15
        c=0 a
        c=p 0
        p= 0
        la(2) 10
        ?c<a b goyes .digit
        c=c+con b,'A'-'9'-1
.digit: la(2) '0'
        c=c+a b
        rtn

; put_whole: as put_digits, with a separator between the thousands.
; In:       B = digits from nibble 14 down, D field A = how many, at least 1
; Out:      B = those that are left
; Corrupts: A, C, D, R3
put_whole:
        call next_digit
        call put_char
        d=d-1 a
        ?d=0 a rtnyes
        c=d a
.threes:
        c=c-con a,3
        goc put_whole
        ?c#0 a goyes .threes
        fetch radix_comma,1
        c=c-1 p
        call put_radix.by_c
        goto put_whole

; put_radix: a comma under RADIX, and otherwise a point; at .by_c, a comma if nibble 0 of C is not 0.
; Corrupts: A, C, R3
put_radix:
        fetch radix_comma,1
.by_c:  ?c#0 p goyes .comma
        lc(2) '.'
        jump put_char
.comma: lc(2) ','
        jump put_char

; put_number, put_bcd: with as many leading zeros as it takes to make so many digits.
; In:       A field X = a binary number, or C field X = its decimal digits; D field A = the fewest digits
put_number:
        call to_bcd
put_bcd:
        b=0 w
        b=c x
        bsrc
        bsrc
        bsrc
        bsrc
        lc(5) 3
        p= 14
.skip:  ?c=d a goyes .put
        ?b#0 p goyes .put
        bsl w
        c=c-1 a
        goto .skip
.put:   p= 0
        d=c a
        jump put_digits

; put_bytes: as in 7.5.
; In:       A field A = nibbles; C field A = the fewest digits before the point
put_bytes:
        d=c a
        r0=a
        asrb.f a
        call put_number
        put '.'
        a=r0
        lc(2) '0'
        ?abit=0 0 jump put_char
        lc(2) '5'
        jump put_char

; put_sign
; In:       A = a real
; Out:      R0 = its magnitude
put_sign:
        c=a s
        a=0 s
        r0=a
        ?c=0 s rtnyes
        lc(2) '-'
        jump put_char

; count_digits
; In:       B = digits from nibble 14 down; D field A = the fewest to count
; Out:      C field A = how many there are, up to the last that is not 0
; Corrupts: A
count_digits:
        a=b w
        asl w
        c=0 a
        goto .test
.next:  asl w
        c=c+1 a
.test:  ?a#0 w goyes .next
        ?c>=d a rtnyes
        c=d a
        rtn

; align: give a number below 1 its leading zeros.
; In:       A,B
; Out:      B = its digits; D field A = how many come before the point; SB is set if any were lost
; Corrupts: A, C
align:  call exponent_of
        sb=0
        gonc .whole
.shift: bsr w
        c=c+1 a
        gonc .shift
.whole: d=c a
        d=d+1 a
        rtn

; put_mantissa: what SHOW gives: the digits alone, padded to twelve except in ALL; or a word, if it is one.
; In:       A = a real
put_mantissa:
        fetch base,1
        ?c=0 p goyes .decimal
        r0=a
        call word_of
        jumpnc put_window
        a=r0
.decimal:
        call put_sign
        a=r0
        call unpack
        call exponent_of
        gonc .least
        c=0 a
.least: d=c a
        d=d+1 a
        case style,1
        unless STYLE_ALL,.twelve
        call count_digits
        d=c a
        lc(5) MAX_DIGITS
        ?d<=c a jump put_digits
.twelve:
        lc(5) MAX_DIGITS
        d=c a
        jump put_digits

; put_real, put_real_in_full: in the display mode, or as in ALL, rounded to fit the rest of the glass.
; In:       A = a real
; Within:   R0 = the magnitude, R1 = the width, R2 = the decimals or digits being tried
put_real:
        st=0 AS_ALL
        fetch style,1
        b=c p
        lc(1) STYLE_ALL
        ?b#c p goyes put_real_in_full.start
put_real_in_full:
        st=1 AS_ALL
.start: fetch base,1
        ?c#0 p jump put_word
        call put_sign
        call cells_left
        r1=c
        ?st=0 AS_ALL jump put_fixed
        a=r0
        call unpack
        sethex
        ?abit=1 12 goyes .try   ; a number below 1 is not rounded to fit
        c=r1
        call round_to_digits
.try:   call align
        ?sb=0 goyes .measure
        goto .scientific
.measure:
        call count_digits
        a=r1
        ?c<=a a jump put_plain
.scientific:
        lc(5) MAX_DIGITS
        jump put_scientific

put_fixed:
        case style,1
        unless STYLE_FIX,.scientific
        fetch_number places,1
.try:   r2=c
        call round_to_places
        ?b#0 w goyes .measure
        c=r0
        ?c#0 w goyes .scientific
.measure:
        call align
        c=r2
        c=c+d a
        a=r1
        ?c<=a a goyes put_plain
        c=r2
        c=c-1 a
        gonc .try
.scientific:
        fetch_number places,1
        c=c+1 a
        goto put_scientific

; put_plain: ALL has no point after a whole number.
; In:       B = digits; C field A = how many to put, D field A = how many of them come before the point
put_plain:
        c=c-d a
        r2=c
        call put_whole
        c=r2
        d=c a
        ?d#0 a goyes .point
        ?st=1 AS_ALL rtnyes
.point: call put_radix
        jump put_digits

; put_scientific
; In:       C field A = the most digits
put_scientific:
        r2=c
        call round_to_digits
        call exponent_of
        r3=c
        d=0 a
        ?st=1 AS_ALL goyes .suffix
        case style,1
        unless STYLE_ENG,.suffix
        a=r3
        lc(5) 3*200             ; which makes it positive
        c=c+a a
.threes:
        d=c a
        c=c-con a,3
        gonc .threes
.suffix:
        c=r3
        c=c-d a
        r3=c                    ; the exponent to show
        d=d+1 a                 ; the digits before the point
        call exponent_width
        c=r2
        ?c>=d a goyes .fit
        c=d a
.fit:   a=a+c a
        cr1ex
        ?a<=c a goyes .fits
        r1=c
        c=r2
        c=c-1 a
        jump put_scientific
.fits:  c=r3
        r0=c
        c=r1
        ?st=0 AS_ALL goyes .put
        call count_digits
.put:   call put_plain
        put 'E'
        a=r0
        ?abit=0 15 goyes .power
        put '-'
        a=r0
        a=-a a
.power: d=0 a
        d=d+1 a
        jump put_number

; exponent_width
; In:       C field A = an exponent
; Out:      A field A = the characters that it takes, with its E
; Corrupts: C
exponent_width:
        c=0 s
        ?cbit=0 15 goyes .positive
        c=-c a
        c=c+1 s
.positive:
        la(5) 10
        ?c<a a goyes .counted
        c=c+1 s
        la(5) 100
        ?c<a a goyes .counted
        c=c+1 s
.counted:
        c=0 a
        cslc
        a=c a
        a=a+con a,2
        rtn
