; HEX, OCT and BIN. Numbers stay reals; they are keyed, shown and combined as words of 36 bits in two's complement.

WORD_BITS       equ 36
TOP_NIBBLE      equ WORD_BITS/4-1
HIGHEST_WORD    equ &343597383670000    ; 2^35 - 1, as a long's digits
WORD_EXPONENT   equ &10
CH_ELLIPSIS     equ '&'

op_base:
        assert OP_HEX == OP_DEC+1 && OP_OCT == OP_DEC+2 && OP_BIN == OP_DEC+3
        fetch command,1
        p= OP_DEC%16
        lc(4) BINARY<<12|OCTAL<<8|HEXADECIMAL<<4
        p=c 0
        d0=(5) base
        dat0=c p
        p= 0
        rtn

; nearest_word: the integer part, or the limit that it lies beyond.
; In:       A,B; decimal mode
; Out:      A,B; carry set if it lay beyond
; Corrupts: C, D
nearest_word:
        call long_integer_part
        lc(16) HIGHEST_WORD
        ?a=0 s goyes .limit
        lc(5) HIGHEST_WORD%&100000+&10000
.limit: d=c w
        lc(5) WORD_EXPONENT
        ?a<c a goyes .within
        ?a>c a goyes .beyond
        cdex w
        ?b<=c w goyes .within
        cdex w
.beyond:
        a=c a
        c=d w
        b=c w
        rtnsc
.within:
        rtncc

; unpack_operands: as unpack_both, for + - * and /, which outside DEC work on the nearest words.
; In:       A and C = reals
; Out:      A,B and C,D; decimal mode
; Corrupts: R0
unpack_operands:
        d=c w
        fetch base,1
        ?c#0 p goyes .words
        c=d w
        jump unpack_both
.words: c=d w
        r0=c
        rept 2
        call unpack
        call nearest_word
        call pack
        ar0ex
        endr
        c=r0
        jump unpack_both

; limit_to_base: outside DEC, make a word of the result of + - * or /.
; In, Out:  A,B; decimal mode
; Out:      ST OVERFLOWED is set if it was too big
; Corrupts: C, D
limit_to_base:
        fetch base,1
        ?c=0 p rtnyes
        call nearest_word
        rtnnc
        st=1 OVERFLOWED
        rtn

; word_of
; In:       A = a real
; Out:      carry set if it is too big; otherwise B = its word
; Corrupts: A, B, C, D
word_of:
        call unpack
        call nearest_word
        sethex
        rtnc
        c=0 w
.digit: bsl w
        c=c+c w
        d=c w
        c=c+c w
        c=c+c w
        c=c+d w
        goto .count
.add:   c=c+1 w
.count: b=b-1 s
        gonc .add
        setdec
        a=a-1 a
        sethex
        gonc .digit
        p= TOP_NIBBLE
        ?a=0 s goyes .word
        c=-c wp
.word:  p= 0
        b=c w
        rtncc

; keyed_word_value: entry_value outside DEC.
; Out:      A,B; decimal mode
; Corrupts: C, D
keyed_word_value:
        call long_zero
        lc(2) WORD_BITS-1
        d=c b
        fetch entry_number,16
        p= TOP_NIBBLE
        c=c+c wp
        c=dat0 w
        gonc .bit
        c=-c wp
        setdec
        a=a-1 s
.bit:   setdec
        b=b+b w
        sethex
        c=c+c wp
        gonc .next
        b=b+1 w
.next:  d=d-1 b
        gonc .bit
        setdec
        p= 0
        la(2) &14
        jump normalise

; drop_digit, raise_digits: shift a word by one digit of the base, to the right or to the left.
; In, Out:  A = the word
; Out:      from drop_digit, C nibble 0 = the bits of a digit; from raise_digits, carry set if there was no room
; Corrupts: C
drop_digit:
        fetch base,1
        p=c 0
        c=0 a
.bit:   asrb
        c=c+c a
        c=c+1 a
        p=p-1
        ?p# 0 goyes .bit
        rtn
raise_digits:
        fetch_number base,1
        p= TOP_NIBBLE
.bit:   a=a+a wp
        goc .done
        c=c-1 a
        ?c#0 a goyes .bit
.done:  p= 0
        rtn

; sift_word_key: outside DEC the top row has the digits A to F, whose commands become 00A to 00F.
; In, Out:  command
; Out:      carry set if the key means nothing in this base
; Corrupts: A, B, C
sift_word_key:
        fetch base,1
        ?c=0 p goyes .meant
        case command,3
        when DO_POINT,.dead
        when DO_EXPONENT,.dead
        call is_digit
        goc .digit
        d0=(5) key_table
        p= 10
.key:   c=dat0 x
        ?a=c x goyes .letter
        d0=d0+ KEY_ROW
        p=p+1
        gonc .key
.meant: rtncc
.letter:
        c=0 a
        c=p 0
        p= 0
        store command,3
        a=c a
.digit: b=a p
        a=0 w
        a=b p
        call drop_digit
        ?a=0 a goyes .meant
.dead:  rtnsc

; edit_word: edit_entry outside DEC. There are no leading zeros, so the word itself says how many digits it has.
; In:       A field X = a digit's command, or DO_BACK
edit_word:
        b=a x
        d1=(5) entry_number
        a=dat1 w
        lc(3) DO_BACK
        ?b=c x goyes .back
        call raise_digits
        jumpc add_digit.no_room
        a=a+b p
.keep:  dat1=a w
        rtn
.back:  call drop_digit
        ?a#0 w goyes .keep
        jump close_dialogue

; take_at_window: in BIN, the top row's outer keys show the twelve digits further left or right. It gets a key as press
; describes.
take_at_window:
        call shown_window
        r0=c
        call close_dialogue
        case base,1
        unless BINARY,.other
        fetch banner,1
        ?c#0 p goyes .other
        case command,3
        when OP_SIGMA_PLUS,.right
        when OP_SQRT,.left
.other: jump take_plainly
.right: c=r0
        c=c-1 p
        gonc .show
        rtn
.left:  call fetch_x
        call word_of
        c=r0
        c=c+1 p
        call pass_windows
        c=r0
        ?b=0 w goyes .show
        c=c+1 p
.show:  store window,1
        assign dialogue,1,IN_WINDOW
        rtn

; shown_window
; Out:      C nibble 0 = which twelve digits of a binary number show, from 0 for the lowest
; Corrupts: A
shown_window:
        case dialogue,1
        lc(1) IN_WINDOW
        c=c-a p
        ?c#0 p goyes .first
        fetch window,1
        rtn
.first: c=0 p
        rtn

; pass_windows
; In:       B = a word; C nibble 0 = how many times twelve bits to drop
; Out:      B
; Corrupts: C
pass_windows:
        c=c-1 p
        rtnc
        rept 3
        bsr w
        endr
        goto pass_windows

; word_length
; In:       B = a word
; Out:      D field A = its digits in the base
; Corrupts: A, C
word_length:
        a=b w
        d=0 a
.next:  d=d+1 a
        call drop_digit
        ?a#0 w goyes .next
        rtn

; The put_ routines here are as those of format.asm.

; put_x: X alone on the glass.
put_x:  call fetch_x
        fetch base,1
        ?c=0 p jump put_real
        call word_of
        jumpc put_word.too_big
; Falls into put_window.

; put_window: twelve digits at a time, at the right of the glass.
; In:       B = a word
put_window:
        call shown_window
        ?c=0 p goyes .length
        call pass_windows
        light SEG_RIGHT
.length:
        call word_length
        lc(5) CELLS
        ?d<=c a goyes .blanks
        d=c a
        light SEG_LEFT
.blanks:
        call cells_left
        ?c<=d a goyes put_low_digits
        put ' '
        goto .blanks

; put_word: after a name. If it is too long, an ellipsis and its end.
; In:       A = a real
put_word:
        call word_of
        goc .too_big
        call word_length
        call cells_left
        ?d<=c a goyes put_low_digits
        d=c a
        d=d-1 a
        put CH_ELLIPSIS
        goto put_low_digits
.too_big:
        d0=(5) .text
        jump put_text
.text:  dc "TOO BIG"

; put_low_digits
; In:       B = a word; D field A = how many of its last digits, from 1 to 15
put_low_digits:
        a=b w
        b=0 w
        c=d a
        r0=c
.next:  b=a p
        call drop_digit
        b=b&c p
        bsrc
        d=d-1 a
        ?d#0 a goyes .next
        bsrc
        c=r0
        d=c a
        jump put_digits

; put_keyed_word: put_entry outside DEC. One digit more than the glass holds is enough to show that there are more.
put_keyed_word:
        fetch entry_number,16
        b=c w
        call word_length
        lc(5) CELLS+1
        ?d<=c a goyes .digits
        d=c a
.digits:
        call put_low_digits
        d0=(5) entry_number
        a=dat0 w
        call raise_digits
        rtnc
        jump put_cursor
