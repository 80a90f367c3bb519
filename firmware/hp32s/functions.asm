; The stack, the modes, and the functions of numbers. An op_ routine is an instruction: it may corrupt any register,
; returns in hexadecimal mode, and changes nothing if it fails.

PI              equ &0314159265359000
FIRST_SEED      equ &999500333083533    ; the HP-48's; the 32S's own is unknown
MULTIPLIER      equ &2851130928467      ; of RANDOM, as measured on the HP-48

; fetch_x, fetch_long_x, fetch_y_and_x
; Out:      A = X as a real; or A,B = X as a long; or A,B = Y and C,D = X. Longs come in decimal mode
fetch_x:
        d0=(5) stack_x
        a=dat0 w
        rtn
fetch_long_x:
        call fetch_x
        jump unpack
fetch_y_and_x:
        fetch stack_x,16
        d0=d0+ 16
        a=dat0 w
        jump unpack_both

; fetch_x_and_y
; Out:      A,B = X and C,D = Y, in decimal mode
fetch_x_and_y:
        call fetch_y_and_x
        jump long_swap

; fit: as pack, but an overflow sets flag 6, and it ends in hexadecimal mode.
; In:       A,B
; Out:      A = the real
; Corrupts: B, C
fit:    call pack
        sethex
        ?st=0 OVERFLOWED rtnyes
        fetch flags,3
        cbit=1 FLAG_OVERFLOW
        dat0=c x
        rtn

; replace_y_and_x, replace_x: X goes to LASTx, and the result to X. The first drops the stack.
; In:       A,B = the result, in decimal mode
; Corrupts: A, B, C
replace_y_and_x:
        fetch stack_z,16
        store stack_y,16
        fetch stack_t,16
        store stack_z,16
replace_x:
        call fit
        fetch stack_x,16
        dat0=a w
        store last_x,16
        goto enable_lift

; push: put a number in X, lifting the stack if that is enabled.
; In:       A = a real
; Corrupts: C
push:   fetch lift,1
        ?c=0 p goyes set_x
        call op_enter
; Falls into set_x.

; set_x, enable_lift
; In:       for set_x, A = a real
; Corrupts: C
set_x:  d0=(5) stack_x
        dat0=a w
enable_lift:
        assign lift,1,1
        rtn

op_enter:
        fetch stack_z,16
        store stack_t,16
        fetch stack_y,16
        store stack_z,16
        fetch stack_x,16
        store stack_y,16
disable_lift:
        assign lift,1,0
        rtn

op_clear_x:
        c=0 w
        store stack_x,16
        goto disable_lift

op_swap:
        fetch stack_x,16
        d0=d0+ 16
        a=dat0 w
        dat0=c w
        jump set_x

op_roll_down:
        fetch stack_x,16
        d0=(5) stack_t
        p= 16-3
.level: a=dat0 w
        dat0=c w
        c=a w
        d0=d0- 16
        p=p+1
        gonc .level
        jump set_x

op_negate:
        call fetch_x
        ?a=0 w jump set_x
        setdec
        a=-a-1 s
        sethex
        jump set_x

op_last_x:
        d0=(5) last_x
        a=dat0 w
        jump push

op_pi:  la(16) PI
        jump push

; fetch_operands: as fetch_y_and_x, for + - * and /.
; Corrupts: R0
fetch_operands:
        fetch stack_x,16
        d0=d0+ 16
        a=dat0 w
        jump unpack_operands

macro operation routine
        call fetch_operands
        call routine
        goto end_operation
endm

macro of_x routine
        call fetch_long_x
        call routine
        jump replace_x
endm

op_add:         operation long_add
op_subtract:    operation long_subtract
op_multiply:    operation long_multiply
op_divide:      operation long_divide
end_operation:
        call limit_to_base
        jump replace_y_and_x

op_power:
        call fetch_y_and_x
        call long_power
        jump replace_y_and_x

op_square_root: of_x long_square_root
op_exp:         of_x long_exp
op_ln:          of_x long_ln
op_ten_power:   of_x long_ten_power
op_log:         of_x long_log
op_integer:     of_x long_integer_part
op_fraction:    of_x long_fraction_part

op_absolute:
        call fetch_long_x
        a=0 s
        jump replace_x

op_square:
        call fetch_x
        c=a w
        call unpack_both
        call long_multiply
        jump replace_x

op_reciprocal:
        call fetch_y_and_x
        call long_one
        call long_divide
        jump replace_x

op_percent:
        call fetch_y_and_x
        call long_multiply
        a=a-1 a
        a=a-1 a
        jump replace_x

; x - y is exact only while the exponents are near. Otherwise nothing cancels in x/y - 1; but where that 1 falls on the
; quotient's last digit or below it, it must come off the remainder, or a near miss might be rounded as a tie.
op_percent_change:
        call fetch_x_and_y
        ?b=0 w goyes .near
        a=a-c a
        lc(5) 2
        a=a+c a
        c=c+c a
        ?a>c a goyes .far
.near:  call fetch_x_and_y
        call long_subtract
        r0=a
        c=b w
        r1=c
        call fetch_x_and_y
        a=r1
        b=a w
        a=r0
        call long_divide
.percent:
        a=a+1 a
        a=a+1 a
        jump replace_x
.far:   call fetch_x_and_y
        call divide_digits
        r0=c
        lc(5) &14
        c=a-c a
        d=c a                   ; how many places the 1 lies below the last digit
        c=c+c a
        gonc .huge
        c=r0
        call take_digits
        call long_swap
        call long_one
        a=a-1 s
        call long_add
        goto .percent
.huge:  r1=a
        bsr w
        fetch stack_y,16
        c=0 s
        c=0 x
        bcex w
        r2=c                    ; the remainder, in which Y's digits stand for one unit of the last digit
        c=b w
        sb=0
        goto .count
.shift: bsr w
.count: d=d-1 a
        gonc .shift
        call jam
        a=r2
        abex w
        cr1ex
        ?c=0 s goyes .take_off
        cr1ex
        b=b+a w
        a=r0
        ?b<c w goyes .done
        b=b-c w
        a=a+1 w
        goto .done
.take_off:
        cr1ex
        b=b-a w
        a=r0
        gonc .done
        b=b+c w
        a=a-1 w
.done:  c=a w
        a=r1
        call take_digits
        jump .percent

; Rounds to what the display mode would show, given room.
op_round:
        call fetch_x
        r0=a
        fetch_number places,1
        c=c+1 a
        case style,1
        a=a-1 a
        goc .fixed
        a=a-con a,STYLE_ALL-1
        goc .digits
        lc(5) MAX_DIGITS
.digits:
        call round_to_digits
        goto .done
.fixed: c=c-1 a
        call round_to_places
.done:  setdec
        jump replace_x

; The state is multiplied modulo 1E15; the value is its first 12 significant digits.
op_random:
        setdec
        c=0 w
        lc(13) MULTIPLIER
        d=c w
        fetch seed,15
        b=0 w
        p= 12
.digit: bsl w
        goto .count
.add:   b=b+c w
.count: d=d-1 p
        gonc .add
        p=p-1
        gonc .digit
        b=0 s
        c=b w
        dat0=c 15
        a=0 w
        a=a-1 a
        call normalise
        b=0 x
        call fit
        jump push

; The state is up to 12 of X's digits, two for its exponent, and a 1.
op_seed:
        call fetch_long_x
        lc(15) FIRST_SEED
        ?b=0 w goyes .store
        c=a a
        c=c+c a
        goc .small
        a=a+1 a
        goto .exponent
.small: lc(5) &99988            ; -12
        ?a<c a goyes .tiny
        goto .count
.shift: bsr m
.count: a=a+1 a
        gonc .shift
        goto .exponent
.tiny:  b=0 w
        lc(5) &16
        a=a+c a
        gonc .exponent
        a=0 a
.exponent:
        c=b w
        c=a x
        csl x
        c=c+1 x
.store: sethex
        store seed,15
        jump enable_lift

; Their codes follow each other, as the values of angle and radix_comma do.
op_angle:
        fetch command,1
        store angle,1
        assert OP_DEG%16 == 0 && OP_RAD == OP_DEG+1 && OP_GRAD == OP_DEG+2
        rtn
op_radix:
        fetch command,1
        c=c+1 p
        cbit=0 2
        store radix_comma,1
        rtn

op_all: assign style,2,STYLE_ALL
        rtn

; FIX, SCI and ENG have the codes 5D0, 5E0 and 5F0, plus 1 more than the places.
op_format:
        fetch command,2
        c=c-1 b
        store places,1
        csr b
        c=c-con b,&D
        store style,1
        assert OP_SCI == OP_FIX+16*STYLE_SCI && OP_ENG == OP_FIX+16*STYLE_ENG
        rtn
