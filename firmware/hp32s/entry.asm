; Keying in a number. Outside program entry, X follows it key by key. These routines may corrupt any register.

MAX_DIGITS      equ 12

; take_in_number
; Out:      carry set if the command was for a number
take_in_number:
        call sift_word_key
        rtnc
        case dialogue,1
        when IN_ENTRY,.going_on
        case command,3
        lc(3) DO_EXPONENT
        ?a>c x goyes .other
        lc(1) IN_ENTRY
        call open_dialogue
        unless DO_EXPONENT,.first
        a=0 a                   ; a bare E means 1E
        a=a+1 a
        call add_digit
.first: call edit_entry
        ?st=1 PROGRAM_ENTRY rtnyes
        call entry_so_far
        call push
        rtnsc
.other: rtncc
.going_on:
        call is_dismissal
        goc .edit
        fetch base,1
        ?c#0 p goyes .unsigned
        when OP_NEGATE,.edit
.unsigned:
        lc(3) DO_EXPONENT
        ?a>c x goyes .other
.edit:  call edit_entry
        ?st=1 PROGRAM_ENTRY rtnyes
        fetch dialogue,1
        ?c#0 p goyes .show
        call op_clear_x
        rtnsc
.show:  call entry_so_far
        d0=(5) stack_x
        dat0=a w
        rtnsc

; edit_entry: apply the command to the number.
; In:       command
; Corrupts: all registers
edit_entry:
        case command,3
        when DO_CANCEL,close_dialogue
        fetch base,1
        ?c#0 p jump edit_word
        when DO_BACK,backspace
        when OP_NEGATE,.sign
        when DO_EXPONENT,.exponent
        unless DO_POINT,add_digit
        fetch entry_marks,1
        ?cbit=1 HAS_EXPONENT rtnyes
        cbit=1 HAS_POINT
        dat0=c 1
        rtn
.exponent:
        fetch entry_marks,1
        cbit=1 HAS_EXPONENT
        dat0=c 1
        rtn
.sign:  fetch entry_marks,1
        ?cbit=0 HAS_EXPONENT goyes .of_number
        ?cbit=0 HAS_NEGATIVE_EXPONENT goyes .negative
        cbit=0 HAS_NEGATIVE_EXPONENT
        dat0=c 1
        rtn
.negative:
        cbit=1 HAS_NEGATIVE_EXPONENT
        dat0=c 1
        rtn
.of_number:
        fetch entry_number,16
        setdec
        c=-c-1 s
        sethex
        dat0=c w
        rtn

; add_digit: one too many only flashes the triangle.
; In:       A nibble 0 = the digit
add_digit:
        b=a p
        d1=(5) entry_number
        a=dat1 w
        fetch entry_marks,1
        d=c p
        ?cbit=0 HAS_EXPONENT goyes .mantissa
        fetch entry_powers,1
        c=c+1 p
        ?cbit=1 2 goyes .no_room        ; a fourth
        d=c p
        asl x
        a=b p
        lc(3) MAX_EXPONENT
        ?a>c x goyes .no_room
        c=d p
        goto .keep
.no_room:
        assign warning,1,WARNING_TRIANGLE
        rtn
.mantissa:
        call is_entry_full
        goc .no_room
        a=dat1 w
        asl m
        c=b p
        csl a
        csl a
        csl a
        p= 3
        a=c p
        p= 0
        d0=(5) entry_decimals
        c=d p
        ?cbit=1 HAS_POINT goyes .count
        ?a=0 m rtnyes
        d0=(5) entry_whole
.count: c=dat0 1
        c=c+1 p
.keep:  dat0=c 1
        dat1=a w
        rtn

; is_entry_full
; Out:      carry set if the mantissa has all its digits
; Corrupts: A field A, C field A
is_entry_full:
        case entry_whole,1
        fetch entry_decimals,1
        a=a+c p
        lc(1) MAX_DIGITS
        ?a=c p rtnyes
        rtn

; backspace: take off the last character; with the only one, the number goes.
backspace:
        d1=(5) entry_number
        a=dat1 w
        fetch entry_powers,1
        c=c-1 p
        goc .marks
        asr x
        goto add_digit.keep
.marks: fetch entry_marks,1
        ?cbit=0 HAS_NEGATIVE_EXPONENT goyes .exponent
        cbit=0 HAS_NEGATIVE_EXPONENT
        goto add_digit.keep
.exponent:
        ?cbit=0 HAS_EXPONENT goyes .mantissa
        cbit=0 HAS_EXPONENT
        goto add_digit.keep
.mantissa:
        ?cbit=0 HAS_POINT goyes .whole
        fetch entry_decimals,1
        c=c-1 p
        gonc .digit
        assign entry_marks,1,0
        rtn
.whole: fetch entry_whole,1
        c=c-1 p
        jumpc close_dialogue
        ?c=0 p jump close_dialogue
.digit: asr m
        goto add_digit.keep

; entry_value, entry_so_far: the second does not count as an overflow, however large.
; Out:      A,B = the number as a long, in decimal mode; or A = the number as a real
entry_value:
        fetch base,1
        ?c#0 p jump keyed_word_value
        case entry_decimals,1
        call to_bcd
        d=c a
        fetch entry_number,16
        a=c s
        b=0 w
        b=c m
        a=0 a
        a=c x
        setdec
        fetch entry_marks,1
        ?cbit=0 HAS_NEGATIVE_EXPONENT goyes .scale
        a=-a a
.scale: lc(5) &11               ; the digits are a whole number, whose first would be worth 1E11
        c=c-d a
        a=a+c a
        jump normalise
entry_so_far:
        call entry_value
        call pack
        sethex
        st=0 OVERFLOWED
        rtn

; end_entry: as any key that is no part of a number does. In program entry the number becomes a line.
; Corrupts: all registers
end_entry:
        case dialogue,1
        lc(3) IN_ENTRY
        ?a#c x rtnyes
        call close_dialogue
        call entry_value
        call fit
        ?st=0 PROGRAM_ENTRY rtnyes
        jump insert_number

; put_entry: with separators, and a cursor unless all twelve digits are there.
; In, Out:  D1 = the cursor
put_entry:
        fetch base,1
        ?c#0 p jump put_keyed_word
        fetch entry_number,16
        b=0 w
        b=c m
        ?c=0 s goyes .align
        put '-'
.align: case entry_whole,1
        fetch entry_decimals,1
        c=c+a p
        p=c 0
        goto .aligned
.shift: bsl w
        p=p+1
.aligned:
        ?p# MAX_DIGITS goyes .shift
        p= 0
        c=a a
        ?c#0 a goyes .whole
        bsr w
        c=c+1 a
.whole: d=c a
        call put_whole
        fetch entry_marks,1
        ?cbit=0 HAS_POINT goyes .exponent
        call put_radix
        fetch_number entry_decimals,1
        d=c a
        call put_digits
.exponent:
        fetch entry_marks,1
        ?cbit=1 HAS_EXPONENT goyes .power
        call is_entry_full
        rtnc
        goto put_cursor
.power: put 'E'
        fetch entry_marks,1
        ?cbit=0 HAS_NEGATIVE_EXPONENT goyes .digits
        put '-'
.digits:
        fetch_number entry_powers,1
        d=c a
        fetch entry_number,3
        call put_bcd
put_cursor:
        lc(2) '_'
        jump put_char
