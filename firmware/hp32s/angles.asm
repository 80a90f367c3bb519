; The machine code behind trigonometry: reducing an angle, and the continued fractions. All of it runs in decimal mode.

QUARTER_PI_DIGITS equ &785398163397448
TURN_WINDOW     equ 44          ; of turn_digits, for one angle: twelve for the angle's own digits, and 32 to keep

; 1/(2 pi) to 532 places, after twelve zeros. The last digit comes first, so the words read from the end.
turn_digits:
        con(16) &7755032203247778,&4496635305327156,&5933376805930249,&9880097394603647,&8767160546547536
        con(16) &7117885843111751,&1999624428755851,&9348609983868099,&6424103899587413,&1878815747865669
        con(16) &6462804699448652,&9678307490616698,&7394596108983230,&6443400248672347,&4408552872309994
        con(16) &1204894109369378,&1890086902673956,&2269975571594046,&6290118323801142,&1693362390241723
        con(16) &1739289621739766,&7463969253076887,&6937409077573077,&3169983922923996,&5786528779674107
        con(16) &8036892911846114,&5607284272675795,&1138027662530859,&6797634226535090,&4874766734405889
        con(16) &0344596457404564,&8883763372514362,&5494309189533576,&0000000000001591

; reduce_angle: exactly in degrees and grads, and to 32 places of a turn in radians.
; In:       A,B = an angle in the unit; in radians, with 12 digits
; Out:      A,B = how far it is from the nearest right angle; octant = the eighth of a turn that it lies in, from 0
; Corrupts: C, D, U, V
reduce_angle:
        st=0 NEGATIVE
        ?a=0 s goyes .unit
        st=1 NEGATIVE
        a=0 s
.unit:  d=0 a
        fetch unit,1
        ?cbit=1 0 jump reduce_radians
        c=a a
        c=c-1 a
        c=c+c a
        goc .reduced            ; below 10
        c=dat0 1
        p= 13
        ?cbit=1 1 goyes .grads
        c=0 w
        lc(2) &45
        goto .try
.grads: c=0 w
        lc(2) &50
        goto .try
.shift: bsl w
        sethex
        d=d+d a                 ; modulo 8, that is ten times
        setdec
        goto .try
.count: d=d+con a,1
.try:   b=b-c w
        gonc .count
        b=b+c w
        a=a-1 a
        ?a#0 a goyes .shift
        a=a+1 a
        cdex w
        ?cbit=0 0 goyes .even
.even:  cdex w
        goc .rest
        b=c-b w
.rest:  call normalise
.reduced:
        c=d a
        ?st=0 NEGATIVE goyes .octant
        sethex
        c=-c-1 a
        setdec
.octant:
        cbit=0 3
        store octant,1
        rtn

; reduce_radians: reduce_angle's other half. The angle's digits times those of 1/(2 pi) give turns. Digits of the table
; that would only make whole turns are passed over, so the largest angle takes no longer than any other.
reduce_radians:
        c=a a
        c=c+1 a
        c=c+c a
        jumpc reduce_angle.reduced      ; below 0.1
        call exponent_of
        la(5) turn_digits+499
        a=a-c a
        d0=a
        lc(2) TURN_WINDOW/10*16+TURN_WINDOW%10-1
        r0=c
        setdec
        c=b w
        b=0 w
.digit: c=dat0 1
        d0=d0+ 1
        p=c 0
        c=0 x
        goto .count
.add:   b=b+c w
.count: p=p-1
        gonc .add
        bsr w
        call shift_accumulator
        bcex x
        p=c 2                   ; the digit that has left the product's high part goes in at the top of A,D
        c=p 15
        acex s
        cr0ex
        c=c-1 b
        cr0ex
        gonc .digit
        c=0 w
        r0=c
        c=c-1 a
        r2=c
        p= 16-3
.double:
        b=a w
        c=d w
        call wide_add
        c=r0
        gonc .bit
        c=c+c a
        c=c+1 a
        goto .kept
.bit:   c=c+c a
.kept:  r0=c
        p=p+1
        gonc .double
        ?cbit=0 0 goyes .even
        call wide_negate
.even:  lc(16) QUARTER_PI_DIGITS
        b=c w
        c=r2
        call wide_multiply
        call wide_to_long
        c=r0
        d=c a
        jump reduce_angle.reduced

; turn_to_octant: undo reduce_angle.
; In:       A,B = the sine of the reduced angle, V = its cosine; octant
; Out:      A,B and V = those of the angle
; Corrupts: C, D
turn_to_octant:
        fetch octant,1
        ?cbit=0 0 goyes .even
.even:  p=c 0
        call fetch_v
        goc .count
        goto .swap
.turn:  call long_negate        ; a right angle more
.swap:  call long_swap
.count: p=p-1
        goc .done
        p=p-1
        gonc .turn
.done:  p= 0
        r2=c
        c=d w
        r3=c
        rtn

; tangent_fraction, arctangent_fraction: 1 + z/(3 + z/(5 + z/(7 + ...))), which is x/tanh x for z = x^2 up to 1/4; and
; 1 + z/(3 + 4z/(5 + 9z/(7 + ...))), which is x/atan x for z = x^2 up to 1/5. For z = -x^2 the first is x/tan x.
; In:       A,B = z
; Out:      A,B
; Corrupts: C, D, U
; Within:   D0 = the decimal digits of k^2 and of 2k - 1, for the term k
tangent_fraction:
        st=0 SQUARES
        d0=(5) &06415
        goto arctangent_fraction.start
arctangent_fraction:
        st=1 SQUARES
        d0=(5) &16925
.start: call keep_in_u
        call .odd
        call long_swap
.term:  cd0ex
        d=0 a
        d=c b
        dsl a
        dsl a
        c=c-d a
        c=c-1 a
        c=c-1 a
        d0=c
        call fetch_u
        call long_swap
        call long_divide
        ?st=0 SQUARES goyes .add
        copy_d0
        csr a
        csr a
        call whole_number
        call long_multiply
.add:   call .odd
        call long_add
        copy_d0
        c=c-1 b
        ?c#0 b goyes .term
        rtn
.odd:   copy_d0
        c=0 xs
        jump whole_number
